-- Rows that the triggers never saw, because a program turned them off. sql/repair/untracked.sql takes them in.

-- A row is a submission that has no place for its verdict.
CREATE VIEW main.gradebook_untracked_submission AS
SELECT id FROM gradebook_submission AS s
WHERE NOT EXISTS (SELECT 1 FROM gradebook_verdict WHERE submission = s.id);

-- A row is the key of a puzzle that gradebook_active lacks, or has wrong.
CREATE VIEW main.gradebook_untracked_puzzle (puzzle, student) AS
SELECT p.id, ifnull(who.id, ifnull(p.student, '')) FROM gradebook_puzzle AS p
LEFT JOIN gradebook_student_spelling AS who ON who.written = nullif(p.student, '')
WHERE NOT EXISTS (
    SELECT 1 FROM gradebook_active
    WHERE puzzle = p.id AND student = ifnull(who.id, ifnull(p.student, '')))
UNION ALL
SELECT a.puzzle, a.student FROM gradebook_active AS a
WHERE NOT EXISTS (
    SELECT 1 FROM gradebook_puzzle AS p, gradebook_version AS v
    WHERE p.rowid = @puzzle_row(a) AND v.id = a.version
        AND (p.kind, p.grid, p.k) IS (v.kind, v.grid, v.k)
        AND (nullif(p.assignment, ''), p.points, p.void) IS (a.assignment, a.points, a.void));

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
