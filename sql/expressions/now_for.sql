-- The present moment, to compare with the deadline of $assignment. One that has no zone has passed only when it has
-- passed everywhere, which is half a day after it has in UTC.
@now_for(assignment) =
(julianday('now') - ifnull((SELECT 0.5 FROM gradebook_assignment WHERE id = $assignment AND @has_no_zone(due_at)), 0))
