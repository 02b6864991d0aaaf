-- Whether the answers of $assignment are kept off a page on the whole course, since someone may still hand it in.
-- One with no deadline is never over. Tasks with no assignment cannot be asked for by name, so theirs are given.
@is_held_back(assignment) =
($assignment IS NOT NULL AND ifnull(@closes_at($assignment, gradebook_own_deadline) >= julianday('now'), true))
