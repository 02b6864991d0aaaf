-- Whether the row $grade of gradebook_scores is no grade yet: its student has sent nothing, and still has time.
@is_not_due(grade) =
($grade.points = 0 AND @is_open($grade.assignment, $grade.student) AND NOT @has_evidence($grade))
