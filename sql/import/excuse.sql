-- Imports excuses.
INSERT INTO main.gradebook_note_student SELECT DISTINCT student FROM main.gradebook_read(:file);

INSERT INTO main.gradebook_excuse (student, assignment, reason)
SELECT min(student), assignment, nullif(max(reason), '') FROM @main.exceptions_given(:file) AS r
WHERE NOT EXISTS (SELECT 1 FROM main.gradebook_own_excuse WHERE student = r.meant AND assignment = r.assignment)
GROUP BY meant, assignment;
SELECT changes();
