-- A row is an id or an alias by which a path may name a student, that student, and their name.
SELECT id, id, name FROM gradebook_student
UNION ALL
SELECT alias, s.id, name FROM gradebook_alias AS a CROSS JOIN gradebook_student AS s ON s.id = a.id
WHERE what = 'student' AND alias NOT IN (SELECT id FROM gradebook_student);
