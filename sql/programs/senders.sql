-- A row is a word by which a path may name a student, the id or alias that it is, and the student. The
-- files that Canvas hands out have its own number alone. An alias for a whole path is no word.
SELECT id, id, id FROM gradebook_student
UNION ALL
SELECT CASE WHEN alias GLOB 'canvas [0-9]*' THEN substr(alias, 8) ELSE alias END, alias, id
FROM gradebook_alias
WHERE what = 'student' AND id IN (SELECT id FROM gradebook_student)
    AND alias NOT IN (SELECT id FROM gradebook_student)
    AND alias NOT IN (SELECT file_name FROM gradebook_program WHERE student = file_name);
