-- Whether the deadline of $student for $assignment is yet to come.
@is_open(assignment, student) =
ifnull(@closes_at($assignment, (SELECT * FROM gradebook_own_deadline WHERE student = $student)) >= @now_for($assignment), false)
