-- Notes a file that might be the work. :student is NULL if its path names none.
INSERT OR IGNORE INTO gradebook_passed_over (exercise, file_name, student)
SELECT :exercise, :file_name, ifnull(:student, '')
WHERE :student IS NOT NULL
    OR NOT EXISTS (SELECT 1 FROM gradebook_passed_over WHERE exercise = :exercise AND file_name = :file_name);
