-- Imports aliases.
SELECT printf('line %d: what must be student, puzzle, column or grade_column, not %Q', line, what)
FROM main.gradebook_read(:file) WHERE lower(what) NOT IN ('student', 'puzzle', 'column', 'grade_column');

SELECT printf('lines %d and %d give %Q different meanings', min(line), max(line), alias)
FROM main.gradebook_read(:file) GROUP BY lower(what), alias HAVING min(id) <> max(id);

SELECT count(*) FROM (
    SELECT lower(what), alias FROM main.gradebook_read(:file) EXCEPT SELECT what, alias FROM main.gradebook_alias);

INSERT INTO main.gradebook_alias (what, alias, id)
SELECT lower(what), alias, id FROM main.gradebook_read(:file)
WHERE true ON CONFLICT (what, alias) DO UPDATE SET id = excluded.id;
