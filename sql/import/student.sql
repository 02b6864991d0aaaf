-- Imports a roster. In every import, a column that the file lacks keeps its value.
SELECT printf('lines %d and %d give the student %Q different names', min(line), max(line), student)
FROM main.gradebook_read(:file)
GROUP BY student HAVING min(name) <> max(name);

-- The other ids become aliases, unless two students share one.
WITH other (alias, id) AS (
    SELECT CASE n WHEN 1 THEN r.username WHEN 2 THEN r.email ELSE r.system_id END, @roster_id(r)
    FROM main.gradebook_read(:file) AS r
    CROSS JOIN (SELECT 1 AS n UNION ALL SELECT 2 UNION ALL SELECT 3))
INSERT INTO main.gradebook_alias (what, alias, id)
SELECT 'student', alias, min(id) FROM other WHERE alias <> '' AND alias <> id
GROUP BY alias HAVING min(id) = max(id)
ON CONFLICT (what, alias) DO UPDATE SET id = excluded.id;

-- A student whom an earlier roster knew only by one of those now gets the institution's id.
UPDATE OR IGNORE main.gradebook_student SET id = ifnull((
    SELECT min(a.id) FROM main.gradebook_alias AS a INDEXED BY gradebook_alias_folded
    WHERE what = 'student' AND @fold(alias) = @fold(gradebook_student.id)
        AND lower(alias) = lower(gradebook_student.id)), id)
WHERE id NOT IN (SELECT student FROM main.gradebook_read(:file))
    AND lower(id) IN (
        SELECT lower(username) FROM main.gradebook_read(:file)
        UNION ALL
        SELECT lower(email) FROM main.gradebook_read(:file));

SELECT count(DISTINCT meant) FROM (SELECT @roster_id(r) AS meant FROM main.gradebook_read(:file) AS r)
WHERE meant NOT IN (SELECT id FROM main.gradebook_student);

INSERT INTO main.gradebook_student (id, name)
SELECT new.id, nullif(coalesce(new.name, old.name), '')
FROM (SELECT @roster_id(r) AS id, r.name FROM main.gradebook_read(:file) AS r) AS new
LEFT JOIN main.gradebook_student AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE SET name = excluded.name;

-- Whoever a roster lacks may have left. One row that was typed says nothing of the others.
DELETE FROM main.gradebook_absence WHERE NOT :is_typed OR student IN (SELECT @roster_id(r) FROM main.gradebook_read(:file) AS r);
INSERT INTO main.gradebook_absence (student)
SELECT id FROM main.gradebook_student WHERE NOT :is_typed
EXCEPT SELECT @roster_id(r) FROM main.gradebook_read(:file) AS r;

DELETE FROM main.gradebook_unknown_role
WHERE student IN (SELECT @roster_id(r) FROM main.gradebook_read(:file) AS r WHERE role IS NOT NULL);
REPLACE INTO main.gradebook_unknown_role
SELECT @roster_id(r), role FROM main.gradebook_read(:file) AS r WHERE has_unknown_role;
