-- A little of everything, for comparing platforms and versions of SQLite. It needs no function of
-- the sqlite3 shell's but sha3.
CREATE TABLE p AS WITH RECURSIVE
    n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120),
    kinds (kind) AS (VALUES ('tree_cut'), ('laser')),
    styles (style) AS (VALUES ('random'), ('maze'), ('unreachable'), ('slow'))
SELECT kind, style, i % 6 AS k, puzzle_generate(kind, i, 8 + i * i % 7 * (i / 8), 8 + i % 5 * (i / 4), i % 6, style) AS grid
FROM kinds, styles, n;
INSERT INTO p SELECT kind, 'trap', 2, puzzle_generate(kind, rowid, 10, 10, 2, 'trap') FROM p WHERE rowid % 47 = 0;
INSERT INTO p VALUES ('tree_cut', 'wide', 260, puzzle_generate('tree_cut', 1, 300, 300, 260, 'maze'));
UPDATE p SET k = NULL WHERE kind = 'laser';

SELECT kind, style, puzzle_answer(kind, grid, k), hex(substr(sha3(printf('%s%s', grid, puzzle_solution(kind, grid, k))), 1, 8)),
    puzzle_verdict(kind, grid, k, puzzle_solution(kind, grid, k))
FROM p;
SELECT mistake, sum(got), sum(caught) FROM p, puzzle_mistakes(kind, grid, k) WHERE style = 'trap' GROUP BY 1;
SELECT test_no, hex(substr(sha3(input || output), 1, 8)) FROM (SELECT DISTINCT kind FROM p), puzzle_suite(kind, 7);
SELECT count(*), sum(row * col) FROM p, puzzle_steps(kind, grid, k);
SELECT puzzle_draw(kind, grid, k), length(puzzle_svg(kind, grid, k)) FROM p WHERE rowid IN (1, 601);
SELECT verdict, count(*) FROM puzzle_judge('laser', (SELECT puzzle_input(kind, grid) FROM p WHERE kind = 'laser'), '2 3 4') GROUP BY 1;
SELECT puzzle_error('tree_cut', 'XY', -9000000000), puzzle_error('laser', '99999 99999/CC');

SELECT gradebook_init();
SELECT gradebook_import('student', 'id,name' || char(10) || 'a,Ann' || char(10) || 'b,Bo');
SELECT gradebook_import('assignment', 'id,due_at' || char(10) || 'hw,9.3.2026');
SELECT gradebook_import('puzzle', 'id,assignment,kind,grid' || char(10) || 'p,hw,laser,C./.C');
SELECT gradebook_import('submission', replace('Timestamp,Student ID,P~2026/3/9 10:00,a,1~2026/3/10 10:00,b,1~,b,2~,c,', '~', char(10)));
SELECT gradebook_grade(), gradebook_publish();
SELECT * FROM gradebook_results;
SELECT * FROM gradebook_scores;
SELECT * FROM gradebook_attention;
SELECT puzzle, attempts, round(share_correct, 2), mistakes FROM gradebook_puzzle_stats;
SELECT * FROM gradebook_diagnosis;
SELECT count(*), hex(gradebook_export()) FROM gradebook_changes;
SELECT * FROM gradebook_preview('submission', 'Email,Is p hard?,Score' || char(10) || 'a@example.com,2,0');
INSERT INTO gradebook_alias VALUES ('student', 'c', 'b');
SELECT gradebook_import('submission', replace('Timestamp,Student ID,P~"Mon, 9 Mar 2026 11:00 AM EST",b,2~46090.5,#A,1', '~', char(10)));
SELECT gradebook_grade(), gradebook_undo(4);
SELECT * FROM gradebook_scores;
SELECT * FROM gradebook_withdrawal;
INSERT INTO gradebook_rule VALUES ('hw', 5, 0.25, 'any');
INSERT INTO gradebook_override (student, assignment, points, reason) VALUES ('B', 'hw', 1.5, 'by hand');
INSERT INTO gradebook_exercise (id, assignment, kind) VALUES ('e', 'hw', 'tree_cut');
INSERT INTO gradebook_program VALUES (1, 'a', 'e', 'a.c', '<int>', '2026-03-10 10:00');
UPDATE gradebook_program_verdict SET setup = (SELECT setup FROM gradebook_exercise_in_use), verdict = 'correct';
SELECT * FROM gradebook_program_results;
INSERT INTO gradebook_dismissal (problem, detail) SELECT problem, detail FROM gradebook_attention;
SELECT hex(gradebook_fill('id' || char(10) || 'a' || char(10) || 'b'));
SELECT hex(sha3(gradebook_handout('a', 'hw'))), hex(sha3(gradebook_feedback('a', NULL, 1))), hex(sha3(gradebook_overview()));
