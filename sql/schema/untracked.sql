-- Rows that the triggers never saw, because a program turned them off. sql/repair/untracked.sql takes them in.

-- A row is a submission that has no place for its verdict.
CREATE VIEW main.gradebook_untracked_submission AS
SELECT id FROM gradebook_submission NOT INDEXED -- so that the verdicts are read in order too
WHERE id NOT IN (SELECT submission FROM gradebook_verdict);

-- A row is the key of a puzzle that gradebook_active lacks, or has wrong.
CREATE VIEW main.gradebook_untracked_puzzle (puzzle, student) AS
SELECT p.id, ifnull(who.id, ifnull(p.student, '')) FROM gradebook_puzzle AS p
LEFT JOIN gradebook_student_spelling AS who ON who.written = nullif(p.student, '')
LEFT JOIN gradebook_active AS a ON a.puzzle = p.id AND a.student = ifnull(who.id, ifnull(p.student, ''))
WHERE a.version IS NULL
UNION ALL
SELECT a.puzzle, a.student FROM gradebook_active AS a
LEFT JOIN gradebook_puzzle AS p ON p.rowid = @puzzle_row(a)
LEFT JOIN gradebook_version AS v ON v.id = a.version
WHERE p.id IS NULL OR v.id IS NULL OR (p.kind, p.grid, p.k) IS NOT (v.kind, v.grid, v.k)
    OR (nullif(p.assignment, ''), p.points, p.void) IS NOT (a.assignment, a.points, a.void);

-- A row is a written id that has no spelling, or whose spelling means something else by now.
CREATE VIEW main.gradebook_untracked_name (what, name) AS
SELECT 'student', student FROM (
    SELECT student FROM gradebook_extension
    UNION SELECT student FROM gradebook_override
    UNION SELECT student FROM gradebook_excuse
    UNION SELECT student FROM gradebook_program
    UNION SELECT student FROM gradebook_puzzle WHERE student <> ''
    EXCEPT SELECT written FROM gradebook_student_spelling)
UNION ALL
SELECT 'student', written FROM gradebook_student_spelling AS who
WHERE id IS NOT @student_meant(who.written)
UNION ALL
SELECT 'puzzle', written FROM gradebook_puzzle_spelling AS spelt
WHERE id IS NOT @puzzle_meant(spelt.written);
