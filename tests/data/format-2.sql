-- Commit a236b5b ran this, and then `gridpuzzle grade`, to write format-2.db. Never edit either file.
PRAGMA page_size = 512;
SELECT gradebook_init();
UPDATE gradebook_setting SET value = '-05:00' WHERE key = 'utc_offset';
UPDATE gradebook_setting SET value = 0.5 WHERE key = 'suboptimal_credit';
SELECT gradebook_import('student', 'id,name,email
00101,A,a@example.org
00102,B,b@example.org
00103,C,c@example.org');
INSERT INTO gradebook_assignment VALUES
    ('best', '2026-03-09', 'best'), ('last', '2026-03-09', 'last'), ('strict', '2026-03-09', 'last');
INSERT INTO gradebook_rule VALUES ('best', 5, 0.1, NULL), ('last', NULL, 0.25, 'any');
INSERT INTO gradebook_extension VALUES ('00103', 'last', '2026-03-11');
INSERT INTO gradebook_override VALUES ('00103', 'strict', 1.5, 'ill');
INSERT INTO gradebook_puzzle (id, assignment, kind, grid, k, points)
SELECT id || '-grove', id, 'tree_cut', 'XY', 0, 2 FROM gradebook_assignment;
INSERT INTO gradebook_exercise (id, assignment, kind, points)
SELECT id || '-solver', id, 'tree_cut', 4 FROM gradebook_assignment WHERE id <> 'strict';

-- For each assignment: right and then wrong on time, a longer way and a right one late, and barely late.
CREATE TEMP TABLE sent (student, answer, file_name, time);
INSERT INTO sent VALUES
    ('00101', '2', 'right.py', '2026-03-08 10:00'), ('00101', '1', 'wrong.py', '2026-03-09 10:00'),
    ('b@example.org', 'LLLF', 'wrong.py', '2026-03-10 10:00'), ('102', 'RF', 'right.py', '2026-03-11 10:00'),
    ('00103', '2', 'right.py', '2026-03-10 00:00:30'), ('00103', '7', 'essay.pdf', '2026-03-20 10:00'),
    ('nobody', '2', 'wrong.py', NULL);
SELECT gradebook_import('submission', 'student,puzzle,answer,submitted_at' || group_concat(
    printf('%s%s,%s,%s,%s', char(10), student, p.id, answer, time), ''))
FROM sent CROSS JOIN (SELECT id FROM gradebook_puzzle) AS p;
INSERT INTO gradebook_program (student, exercise, file_name, source, submitted_at)
SELECT student, e.id, file_name,
    CASE file_name WHEN 'right.py' THEN readfile('examples/tree_cut/right.py') ELSE 'print("#1 0")' END, time
FROM sent CROSS JOIN gradebook_exercise AS e;

INSERT INTO gradebook_withdrawal SELECT max(id), 'copied' FROM gradebook_submission WHERE answer = '1';
INSERT INTO gradebook_program_withdrawal SELECT max(id), 'sent twice' FROM gradebook_program WHERE student = 'nobody';
SELECT gradebook_grade(), gradebook_publish();
