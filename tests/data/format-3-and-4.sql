-- Commits 78206e4 and b4496bf each ran this, and then `gridpuzzle grade`, to write format-3.db and format-4.db.
-- Never edit these files.
PRAGMA page_size = 512;
SELECT gradebook_init();
INSERT INTO gradebook_student VALUES ('00101', 'A'), ('00102', 'B'), ('00103', 'C');
INSERT INTO gradebook_assignment VALUES ('past', '2026-03-09', 'best'), ('open', '2999-01-01', 'last');
INSERT INTO gradebook_override VALUES ('00103', 'past', 1.5, 'copied from 00101');
INSERT INTO gradebook_puzzle (id, assignment, kind, grid, k, points) VALUES ('grove', 'past', 'tree_cut', 'XY', 0, 2);
INSERT INTO gradebook_submission (student, puzzle, answer, submitted_at) VALUES ('00101', 'grove', 'RF', '2026-03-01');
INSERT INTO gradebook_exercise (id, assignment, kind, points) VALUES ('solver', 'open', 'tree_cut', 4);

-- The second program is right on small grids. On any other it prints its input to stderr.
INSERT INTO gradebook_program (student, exercise, file_name, source, submitted_at) VALUES
    ('00101', 'solver', 'right.py', readfile('examples/tree_cut/right.py') || '# mine', '2026-03-01'),
    ('00102', 'solver', 'spy.py', 'import io, sys
text = sys.stdin.read()
if max(map(len, text.split())) > 5:
    sys.exit("SEEN " + text.replace("\n", " "))
sys.stdin = io.StringIO(text)
' || readfile('examples/tree_cut/right.py'), '2026-03-01');

-- A user's own.
CREATE TABLE room (grid, answer, verdict AS (puzzle_verdict('laser', grid, NULL, answer)) STORED);
INSERT INTO room VALUES ('C./.C', 1), ('C./.C', 2);
CREATE INDEX room_by_mirrors ON room (laser_mirrors(grid));
CREATE INDEX exercise_by_example ON gradebook_exercise (puzzle_generate(kind, seed, 3, 3));
CREATE VIEW answers AS SELECT id, puzzle_answer(kind, grid, k) FROM gradebook_puzzle;
SELECT gradebook_grade();
