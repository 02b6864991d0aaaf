-- The student on the roster whom :written means, if any.
SELECT id FROM main.gradebook_student WHERE id = @main.student_meant(:written);
