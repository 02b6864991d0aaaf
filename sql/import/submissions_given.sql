-- A file's submissions, by the student and the puzzle that they mean.
SELECT who.id, what.id, r.position, r.digest, r.submitted_at, r.written_at
FROM main.gradebook_read(:file) AS r
CROSS JOIN main.gradebook_student_spelling AS who ON who.written = r.student
CROSS JOIN main.gradebook_puzzle_spelling AS what ON what.written = r.puzzle
ORDER BY 1, 2;
