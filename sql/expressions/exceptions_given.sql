-- The rows of the file $file of overrides or excuses, each with the student whom it means. Each id has a
-- spelling by now.
@exceptions_given(file) =
(SELECT r.line, r.student, who.id AS meant, r.assignment, r.points, r.reason FROM gradebook_read($file) AS r
 CROSS JOIN gradebook_student_spelling AS who ON who.written = r.student)
