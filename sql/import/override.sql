-- Imports overrides. A student's row replaces the one before, or an excuse, however the id is written in either.
INSERT INTO main.gradebook_note_student SELECT DISTINCT student FROM main.gradebook_read(:file);

SELECT printf('lines %d and %d give the student %Q different overrides for %Q', min(line), max(line), meant, assignment)
FROM @main.exceptions_given(:file) GROUP BY meant, assignment HAVING min(points + 0) <> max(points + 0);

SELECT printf('line %d: %Q has no override for %Q yet, so it needs points', line, meant, assignment)
FROM @main.exceptions_given(:file)
WHERE points IS NULL AND (meant, assignment) NOT IN (SELECT student, ifnull(assignment, '') FROM main.gradebook_own_grade);

SELECT count(*) FROM (
    SELECT meant, assignment FROM @main.exceptions_given(:file)
    EXCEPT SELECT student, assignment FROM main.gradebook_own_grade);

UPDATE OR REPLACE main.gradebook_override SET student = (
    SELECT student FROM @main.exceptions_given(:file)
    WHERE meant = @main.student_written(gradebook_override.student) AND assignment = gradebook_override.assignment)
WHERE (student, assignment) IN (
    SELECT other.written, r.assignment FROM @main.exceptions_given(:file) AS r
    CROSS JOIN main.gradebook_student_spelling AS other ON other.id = r.meant AND other.written <> r.student);

DELETE FROM main.gradebook_excuse WHERE (student, assignment) IN (
    SELECT other.written, r.assignment FROM @main.exceptions_given(:file) AS r
    CROSS JOIN main.gradebook_student_spelling AS other ON other.id = r.meant WHERE r.points IS NOT NULL);

INSERT INTO main.gradebook_override (student, assignment, points, reason, comment)
SELECT student, assignment, ifnull(new.points, old.points), nullif(new.reason, ''), nullif(coalesce(new.comment, old.comment), '')
FROM (SELECT student, assignment, points, reason, comment FROM main.gradebook_read(:file)) AS new
LEFT JOIN (SELECT student, assignment, points, comment FROM main.gradebook_override) AS old USING (student, assignment)
WHERE true ON CONFLICT (student, assignment) DO UPDATE
SET points = excluded.points, reason = ifnull(excluded.reason, reason), comment = excluded.comment;
