-- What `gridpuzzle submit` has just added, for the user to check.
SELECT program,
    ifnull(s.id, '(nobody)') AS student, s.name, file_name AS file,
    CASE WHEN language_of(file_name) IS NULL THEN 'in no language' WHEN late THEN 'late' END AS note
FROM gradebook_program_earning LEFT JOIN gradebook_student AS s ON s.id = student
WHERE program BETWEEN :after + 1 AND :after + :added ORDER BY program;
