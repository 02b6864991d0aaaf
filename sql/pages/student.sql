-- The head of a student's page.
SELECT id AS student, name, :assignment AS assignment FROM main.gradebook_student WHERE id = :student;
