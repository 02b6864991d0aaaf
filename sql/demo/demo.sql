-- What ./run demo shows. It runs in a copy of this folder, with gridpuzzle loaded.
CREATE TABLE puzzle (id TEXT PRIMARY KEY, kind, grid, k);
INSERT INTO puzzle VALUES
    ('forest', 'tree_cut', 'GGTGGGT/GTTGTGY/GGTTTGT/XTGGTGG', 2),
    ('walled', 'tree_cut', 'XTTY', 1),
    ('room', 'laser', 'C..*.../.*...*./...*.*C', NULL),
    ('typo', 'laser', 'C../.o./..C', NULL);

CREATE TABLE submission (student, puzzle, answer, verdict);
INSERT INTO submission (student, puzzle, answer) VALUES
    ('A', 'forest', '11'), ('B', 'forest', '8'), ('C', 'forest', 'RFFFFLF'),
    ('A', 'walled', '-1'), ('B', 'walled', ''),
    ('A', 'room', ' 5.0 '), ('B', 'room', '5 mirrors'), ('C', 'typo', '1');

.mode box
.print "== Solve stored puzzles =="
SELECT id, kind, k,
    CASE WHEN puzzle_error(kind, grid, k) IS NULL THEN puzzle_answer(kind, grid, k) END AS answer,
    puzzle_error(kind, grid, k) AS error
FROM puzzle;

.print "\n== Grade every submission with one UPDATE =="
UPDATE submission AS s SET verdict = puzzle_verdict(p.kind, p.grid, p.k, s.answer)
FROM puzzle AS p WHERE p.id = s.puzzle;
SELECT * FROM submission;

.mode list
.print "\n== Show a best solution, and where a wrong one fails =="
SELECT puzzle_draw(kind, grid, k) || char(10) FROM puzzle WHERE id IN ('forest', 'room');
SELECT puzzle_draw(kind, grid, k, 'RFFFFLF') FROM puzzle WHERE id = 'forest';

.mode box
.print "\n== Make a test set of three traps, and judge a program that forgets to count turns =="
CREATE TABLE test AS
SELECT column1 AS number, puzzle_generate('tree_cut', column1, 10, 10, 2, 'trap') AS grid
FROM (VALUES (1), (2), (3));
SELECT case_no, verdict, expected, got FROM puzzle_judge('tree_cut',
    (SELECT puzzle_input('tree_cut', grid, 2) FROM test),
    (SELECT group_concat(printf('#%d %d', number, got), char(10))
     FROM test, puzzle_mistakes('tree_cut', grid, 2) WHERE mistake = 'free_turns'));

.print "\n== A class's week: import its files, grade, and see what needs attention =="
SELECT gradebook_init() AS format;
UPDATE gradebook_setting SET value = 'America/New_York' WHERE key = 'time_zone';
SELECT gradebook_import('student', readfile('roster.csv')) AS students,
    gradebook_import('assignment', readfile('assignments.csv')) AS assignments,
    gradebook_import('puzzle', readfile('puzzles.csv')) AS puzzles,
    gradebook_import('submission', readfile('form-export.csv')) AS submissions;
SELECT gradebook_grade() AS graded;
SELECT * FROM gradebook_attention;
SELECT * FROM gradebook_scores;
SELECT writefile('grades.csv', gradebook_export()) AS bytes_exported, gradebook_publish() AS published;

.print "\n== Repair a puzzle, extend a deadline, take in late rows: whose grade moves? =="
UPDATE gradebook_puzzle SET grid = 'C.*/.../*.C' WHERE id = 'attic';
INSERT INTO gradebook_extension VALUES ('00103', 'week1', '2026-03-10');
SELECT gradebook_import('submission', readfile('form-export-later.csv')) AS new_submissions;
SELECT gradebook_grade() AS graded;
SELECT * FROM gradebook_changes;

.print "\n== Week 2 asks for a program, and late work loses a quarter a day =="
INSERT INTO gradebook_assignment (id, due_at) VALUES ('week2', '2026-03-16');
INSERT INTO gradebook_rule (assignment, late_penalty) VALUES ('week2', 0.25);
INSERT INTO gradebook_exercise (id, assignment, kind, points) VALUES ('maze-solver', 'week2', 'laser', 10);
SELECT id, assignment, kind, points FROM gradebook_exercise;
