-- The students, for the names of their files.
SELECT student, has_lookalike FROM @linked(gradebook_student) ORDER BY student;
