-- The student whom :written means, if any.
SELECT id FROM gradebook_student WHERE id = @student_meant(:written);
