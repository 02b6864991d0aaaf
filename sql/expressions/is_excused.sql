-- Whether the student of the row $work is excused from its assignment.
@is_excused(work) =
EXISTS (SELECT 1 FROM gradebook_own_excuse WHERE student = $work.student AND assignment IS $work.assignment)
