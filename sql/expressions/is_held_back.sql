-- Whether the answers of $assignment are kept off a page on the whole course. Tasks with no assignment cannot be
-- asked for by name, so theirs are given.
@is_held_back(assignment) =
($assignment IS NOT NULL AND @can_still_earn($assignment))
