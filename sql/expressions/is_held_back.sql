-- Whether the answers of $assignment are kept off a page on the whole course. Tasks with no assignment cannot be
-- asked for by name, so theirs are given, unless there are assignments that they may have been meant for.
@is_held_back(assignment) =
CASE WHEN $assignment IS NULL THEN EXISTS (SELECT 1 FROM gradebook_assignment) ELSE @can_still_earn($assignment) END
