-- Imports extensions. A student's row replaces the one before, however the id is written in either.
INSERT INTO main.gradebook_note_student SELECT DISTINCT student FROM main.gradebook_read(:file);

SELECT printf('lines %d and %d give the student %Q different extensions for %Q',
    min(line), max(line), who.id, assignment)
FROM main.gradebook_read(:file) AS r
CROSS JOIN main.gradebook_student_spelling AS who ON who.written = r.student
GROUP BY who.id, assignment HAVING min(due_at) <> max(due_at);

SELECT count(*) FROM (
    SELECT who.id, r.assignment FROM main.gradebook_read(:file) AS r
    CROSS JOIN main.gradebook_student_spelling AS who ON who.written = r.student
    EXCEPT SELECT student, assignment FROM main.gradebook_own_deadline);

DELETE FROM main.gradebook_extension WHERE (assignment, student) IN (
    SELECT r.assignment, other.written FROM main.gradebook_read(:file) AS r
    CROSS JOIN main.gradebook_student_spelling AS who ON who.written = r.student
    CROSS JOIN main.gradebook_student_spelling AS other ON other.id = who.id
    WHERE other.written <> r.student);

INSERT INTO main.gradebook_extension (student, assignment, due_at)
SELECT student, assignment, due_at FROM main.gradebook_read(:file)
WHERE true ON CONFLICT (assignment, student) DO UPDATE SET due_at = excluded.due_at;
