-- Imports a roster. In every import the first statement reads the whole file, so a broken one is
-- refused before anything is written, and a column that the file lacks keeps its value.
SELECT printf('lines %d and %d give the student %Q different names', min(line), max(line), id)
FROM main.gradebook_config AS c
CROSS JOIN gradebook_read('student', :csv, c.encoding, c.date_order)
GROUP BY id HAVING min(name) <> max(name);

SELECT count(DISTINCT id)
FROM main.gradebook_config AS c
CROSS JOIN gradebook_read('student', :csv, c.encoding, c.date_order)
WHERE id NOT IN (SELECT id FROM main.gradebook_student);

INSERT INTO main.gradebook_student (id, name)
SELECT new.id, nullif(coalesce(new.name, old.name), '')
FROM main.gradebook_config AS c
CROSS JOIN gradebook_read('student', :csv, c.encoding, c.date_order) AS new
LEFT JOIN main.gradebook_student AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE SET name = excluded.name;
