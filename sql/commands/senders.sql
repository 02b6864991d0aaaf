-- A row is a word by which a path may name a student, the id or alias to store for it, the student, and
-- whether the word is only their name. A roster may have "Doe, Jane" where a path has "Jane Doe".
SELECT id, id, id, false FROM gradebook_student
UNION ALL
SELECT alias, alias, id, false FROM gradebook_alias
WHERE what = 'student' AND id IN (SELECT id FROM gradebook_student)
    AND alias NOT IN (SELECT id FROM gradebook_student)
UNION ALL
SELECT name, id, id, true FROM (
    SELECT id, CASE WHEN comma THEN substr(name, comma + 2) || ' ' || substr(name, 1, comma - 1) ELSE name END AS name
    FROM (SELECT *, instr(name, ', ') AS comma FROM gradebook_student))
WHERE name NOT IN (SELECT alias FROM gradebook_alias WHERE what = 'student');
