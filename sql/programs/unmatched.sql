-- The path of each program for which `gridpuzzle submit` found no student, and which still has none.
SELECT DISTINCT file_name FROM gradebook_program_attempt
WHERE student = file_name AND student NOT IN (SELECT id FROM gradebook_student);
