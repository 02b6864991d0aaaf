-- A gradebook in format 1, as dumped by the release that wrote it. Never edit this file.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE gradebook_setting (
    key   TEXT NOT NULL PRIMARY KEY,
    value,
    CONSTRAINT "key is format_version, date_order, utc_offset, encoding or suboptimal_credit"
        CHECK (key IN (
            'format_version', 'date_order', 'utc_offset', 'encoding', 'suboptimal_credit')),
    CONSTRAINT "date_order is mdy or dmy"
        CHECK (key <> 'date_order' OR lower(value) IN ('mdy', 'dmy')),
    CONSTRAINT "utc_offset is like +09:00, or a whole number of hours"
        CHECK (key <> 'utc_offset'
            OR value GLOB '[-+][01][0-9]:[0-5][0-9]' AND substr(value, 2, 2) <= '14'
            OR CAST(value AS NUMERIC) = value AND CAST(value AS INTEGER) = value
                AND abs(value) <= 14),
    CONSTRAINT "suboptimal_credit is a number from 0 to 1"
        CHECK (key <> 'suboptimal_credit'
            OR CAST(value AS NUMERIC) = value AND value + 0 BETWEEN 0 AND 1)
);
INSERT INTO gradebook_setting VALUES('date_order',NULL);
INSERT INTO gradebook_setting VALUES('utc_offset','+09:00');
INSERT INTO gradebook_setting VALUES('encoding',NULL);
INSERT INTO gradebook_setting VALUES('suboptimal_credit',0.5);
INSERT INTO gradebook_setting VALUES('format_version',1);
CREATE TABLE gradebook_student (
    id   TEXT NOT NULL PRIMARY KEY,
    name TEXT
);
INSERT INTO gradebook_student VALUES('00101','Student A');
INSERT INTO gradebook_student VALUES('00102','Student B');
INSERT INTO gradebook_student VALUES('00103','Student C');
INSERT INTO gradebook_student VALUES('00104','Student D');
CREATE TABLE gradebook_assignment (
    id     TEXT NOT NULL PRIMARY KEY,
    due_at TEXT,
    policy TEXT NOT NULL DEFAULT 'best' CHECK (policy IN ('best', 'last'))
);
INSERT INTO gradebook_assignment VALUES('week1','2026-03-09','best');
CREATE TABLE gradebook_extension (
    student    TEXT NOT NULL,
    assignment TEXT NOT NULL,
    due_at     TEXT,
    PRIMARY KEY (assignment, student)
);
INSERT INTO gradebook_extension VALUES('00103','week1','2026-03-10');
CREATE TABLE gradebook_puzzle (
    id         TEXT NOT NULL,
    assignment TEXT,
    kind       TEXT,
    grid       TEXT,
    k          INTEGER,
    points     NUMERIC NOT NULL DEFAULT 1 CHECK (points BETWEEN 0 AND 1e9),
    student    TEXT, -- NULL for everyone's; else it overrides that one for this student
    void       INTEGER NOT NULL DEFAULT 0 CHECK (void IN (0, 1))
);
INSERT INTO gradebook_puzzle VALUES('grove','week1','tree_cut',replace('GTX\nTGG\nYTT','\n',char(10)),1,2,NULL,0);
INSERT INTO gradebook_puzzle VALUES('clearing','week1','tree_cut',replace('GTX\nGGT\nGTY','\n',char(10)),1,2,NULL,0);
INSERT INTO gradebook_puzzle VALUES('hall','week1','laser',replace('C..*.\n.*...\n...*C','\n',char(10)),NULL,1,NULL,0);
INSERT INTO gradebook_puzzle VALUES('attic','week1','laser','C.*/.../*.C',NULL,1,NULL,0);
INSERT INTO gradebook_puzzle VALUES('hall','week1','laser','C./.C',NULL,1,'00102',0);
INSERT INTO gradebook_puzzle VALUES('cellar',NULL,'laser','C',NULL,1,NULL,0);
CREATE TABLE gradebook_submission (
    id           INTEGER PRIMARY KEY,
    student      TEXT,
    puzzle       TEXT,
    answer,      -- no type, so that it stays exactly as given
    submitted_at TEXT DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    written_at   TEXT,   -- if imported: the time as the file had it
    occurrence   INTEGER -- if imported: 1 for the first of identical rows, 2 for the second...
);
INSERT INTO gradebook_submission VALUES(1,'00101','grove','8','2026-03-08T14:10:00+09:00','2026/03/08 2:10:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(2,'00101','clearing','RRFF','2026-03-08T14:10:00+09:00','2026/03/08 2:10:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(3,'00101','hall','3','2026-03-08T14:10:00+09:00','2026/03/08 2:10:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(4,'00101','attic','2','2026-03-08T14:10:00+09:00','2026/03/08 2:10:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(5,'00102','grove','4','2026-03-09T23:59:00+09:00','2026/03/09 11:59:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(6,'00102','clearing','2','2026-03-09T23:59:00+09:00','2026/03/09 11:59:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(7,'00102','hall','3','2026-03-09T23:59:00+09:00','2026/03/09 11:59:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(8,'00102','attic','3','2026-03-09T23:59:00+09:00','2026/03/09 11:59:00 PM GMT+9',1);
INSERT INTO gradebook_submission VALUES(9,'00103','grove','8','2026-03-10T09:30:00+09:00','2026/03/10 9:30:00 AM GMT+9',1);
INSERT INTO gradebook_submission VALUES(10,'00103','clearing','4','2026-03-10T09:30:00+09:00','2026/03/10 9:30:00 AM GMT+9',1);
INSERT INTO gradebook_submission VALUES(11,'00103','hall','three','2026-03-10T09:30:00+09:00','2026/03/10 9:30:00 AM GMT+9',1);
INSERT INTO gradebook_submission VALUES(12,'00103','attic','2','2026-03-10T09:30:00+09:00','2026/03/10 9:30:00 AM GMT+9',1);
INSERT INTO gradebook_submission VALUES(13,'00104','hall','C.\*/|.*\.\|...*C',NULL,'',1);
INSERT INTO gradebook_submission VALUES(14,'00104','grove',8,'2026-03-09T10:00Z',NULL,NULL);
CREATE TABLE gradebook_version (
    id         INTEGER PRIMARY KEY,
    puzzle     TEXT NOT NULL,
    student    TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    kind       TEXT,
    k          INTEGER,
    grid       TEXT -- last, so that reading the others does not page through it
);
INSERT INTO gradebook_version VALUES(1,'grove','','2026-12-25T10:07:54Z','tree_cut',1,replace('GTX\nTGG\nYTT','\n',char(10)));
INSERT INTO gradebook_version VALUES(2,'clearing','','2026-12-25T10:07:54Z','tree_cut',1,replace('GTX\nGGT\nGTY','\n',char(10)));
INSERT INTO gradebook_version VALUES(3,'hall','','2026-12-25T10:07:54Z','laser',NULL,replace('C..*.\n.*...\n...*C','\n',char(10)));
INSERT INTO gradebook_version VALUES(4,'attic','','2026-12-25T10:07:54Z','laser',NULL,replace('C.*\n.O.\n*.C','\n',char(10)));
INSERT INTO gradebook_version VALUES(5,'attic','','2026-12-25T10:07:54Z','laser',NULL,'C.*/.../*.C');
INSERT INTO gradebook_version VALUES(6,'hall','00102','2026-12-25T10:07:54Z','laser',NULL,'C./.C');
INSERT INTO gradebook_version VALUES(7,'cellar','','2026-12-25T10:07:54Z','laser',NULL,'C');
CREATE TABLE gradebook_active (
    puzzle     TEXT NOT NULL,
    student    TEXT NOT NULL,
    version    INTEGER NOT NULL,
    assignment TEXT,
    points     NUMERIC,
    void       INTEGER,
    grader     INTEGER, -- the version of the grader that solved it; NULL until one has
    answer     INTEGER,
    error      TEXT,    -- why it is broken
    PRIMARY KEY (puzzle, student)
) WITHOUT ROWID;
INSERT INTO gradebook_active VALUES('attic','',5,'week1',1,0,1,2,NULL);
INSERT INTO gradebook_active VALUES('cellar','',7,NULL,1,0,1,NULL,'the grid has only one C; it needs exactly two');
INSERT INTO gradebook_active VALUES('clearing','',2,'week1',2,0,1,4,NULL);
INSERT INTO gradebook_active VALUES('grove','',1,'week1',2,0,1,8,NULL);
INSERT INTO gradebook_active VALUES('hall','',3,'week1',1,0,1,3,NULL);
INSERT INTO gradebook_active VALUES('hall','00102',6,'week1',1,0,1,1,NULL);
CREATE TABLE gradebook_mistake (
    version     INTEGER NOT NULL,
    mistake     TEXT NOT NULL,
    got         INTEGER NOT NULL,
    caught      INTEGER NOT NULL,
    description TEXT NOT NULL,
    PRIMARY KEY (version, mistake)
) WITHOUT ROWID;
INSERT INTO gradebook_mistake VALUES(1,'cheap_about_turn',7,1,'Any change of heading costs one command, though turning about takes two.');
INSERT INTO gradebook_mistake VALUES(1,'free_start_heading',6,1,'The car starts in whichever heading suits it, so its first turn is never paid for.');
INSERT INTO gradebook_mistake VALUES(1,'free_turns',4,1,'Only the steps are counted, though each turn is a command too.');
INSERT INTO gradebook_mistake VALUES(1,'infinity_is_100',8,0,'The table of costs starts at 100, but a winding route can need more commands than the grid has cells.');
INSERT INTO gradebook_mistake VALUES(1,'no_cut_behind',8,0,'The case that turns about has no branch for a tree, so the tree behind the start is never cut first.');
INSERT INTO gradebook_mistake VALUES(1,'one_cost_per_cell',8,0,'Costs are stored per cell while the heading travels in the queue, so one route''s cost is paired with another''s heading.');
INSERT INTO gradebook_mistake VALUES(1,'one_cut_too_few',-1,1,'The test of the cuts is off by one, and lets only k - 1 trees fall.');
INSERT INTO gradebook_mistake VALUES(1,'one_cut_too_many',6,1,'The test of the cuts is off by one, and lets k + 1 trees fall.');
INSERT INTO gradebook_mistake VALUES(1,'start_row_as_column',4,1,'The start''s row is also used as its column, which goes unnoticed while X is on the diagonal.');
INSERT INTO gradebook_mistake VALUES(1,'visited_ignores_cuts',-1,1,'The visited set leaves out the cuts, so an early arrival that has spent one shuts out a later one that has saved it.');
INSERT INTO gradebook_mistake VALUES(1,'visited_on_push',8,0,'Moves cost 1, 2 or 3, yet a state counts as visited once it is queued, so a cheaper way to it that turns up later is lost.');
INSERT INTO gradebook_mistake VALUES(1,'wrong_start_heading',7,1,'The car starts facing right, the first entry of a table of directions, and not up.');
INSERT INTO gradebook_mistake VALUES(2,'cheap_about_turn',3,1,'Any change of heading costs one command, though turning about takes two.');
INSERT INTO gradebook_mistake VALUES(2,'free_start_heading',2,1,'The car starts in whichever heading suits it, so its first turn is never paid for.');
INSERT INTO gradebook_mistake VALUES(2,'free_turns',2,1,'Only the steps are counted, though each turn is a command too.');
INSERT INTO gradebook_mistake VALUES(2,'infinity_is_100',4,0,'The table of costs starts at 100, but a winding route can need more commands than the grid has cells.');
INSERT INTO gradebook_mistake VALUES(2,'no_cut_behind',-1,1,'The case that turns about has no branch for a tree, so the tree behind the start is never cut first.');
INSERT INTO gradebook_mistake VALUES(2,'one_cost_per_cell',4,0,'Costs are stored per cell while the heading travels in the queue, so one route''s cost is paired with another''s heading.');
INSERT INTO gradebook_mistake VALUES(2,'one_cut_too_few',-1,1,'The test of the cuts is off by one, and lets only k - 1 trees fall.');
INSERT INTO gradebook_mistake VALUES(2,'one_cut_too_many',4,0,'The test of the cuts is off by one, and lets k + 1 trees fall.');
INSERT INTO gradebook_mistake VALUES(2,'start_row_as_column',7,1,'The start''s row is also used as its column, which goes unnoticed while X is on the diagonal.');
INSERT INTO gradebook_mistake VALUES(2,'visited_ignores_cuts',4,0,'The visited set leaves out the cuts, so an early arrival that has spent one shuts out a later one that has saved it.');
INSERT INTO gradebook_mistake VALUES(2,'visited_on_push',4,0,'Moves cost 1, 2 or 3, yet a state counts as visited once it is queued, so a cheaper way to it that turns up later is lost.');
INSERT INTO gradebook_mistake VALUES(2,'wrong_start_heading',3,1,'The car starts facing right, the first entry of a table of directions, and not up.');
INSERT INTO gradebook_mistake VALUES(3,'counts_segments',4,1,'The straight stretches of the beam are counted, and there is one more of those than of mirrors.');
INSERT INTO gradebook_mistake VALUES(3,'fixed_first_direction',3,0,'The beam starts to the right and pays a mirror to go any other way, though its first direction is free.');
INSERT INTO gradebook_mistake VALUES(3,'one_visit_per_cell',3,0,'Each cell is visited once, so a beam that comes later in a more useful direction is dropped.');
INSERT INTO gradebook_mistake VALUES(3,'shortest_path_turns',3,0,'The turns of a shortest path are counted, but a longer path can have fewer.');
INSERT INTO gradebook_mistake VALUES(3,'strictly_better_only',3,0,'A cell is entered again only with fewer mirrors, though as many mirrors in another direction can save one later.');
INSERT INTO gradebook_mistake VALUES(5,'counts_segments',3,1,'The straight stretches of the beam are counted, and there is one more of those than of mirrors.');
INSERT INTO gradebook_mistake VALUES(5,'fixed_first_direction',2,0,'The beam starts to the right and pays a mirror to go any other way, though its first direction is free.');
INSERT INTO gradebook_mistake VALUES(5,'one_visit_per_cell',2,0,'Each cell is visited once, so a beam that comes later in a more useful direction is dropped.');
INSERT INTO gradebook_mistake VALUES(5,'shortest_path_turns',2,0,'The turns of a shortest path are counted, but a longer path can have fewer.');
INSERT INTO gradebook_mistake VALUES(5,'strictly_better_only',2,0,'A cell is entered again only with fewer mirrors, though as many mirrors in another direction can save one later.');
INSERT INTO gradebook_mistake VALUES(6,'counts_segments',2,1,'The straight stretches of the beam are counted, and there is one more of those than of mirrors.');
INSERT INTO gradebook_mistake VALUES(6,'fixed_first_direction',1,0,'The beam starts to the right and pays a mirror to go any other way, though its first direction is free.');
INSERT INTO gradebook_mistake VALUES(6,'one_visit_per_cell',1,0,'Each cell is visited once, so a beam that comes later in a more useful direction is dropped.');
INSERT INTO gradebook_mistake VALUES(6,'shortest_path_turns',1,0,'The turns of a shortest path are counted, but a longer path can have fewer.');
INSERT INTO gradebook_mistake VALUES(6,'strictly_better_only',1,0,'A cell is entered again only with fewer mirrors, though as many mirrors in another direction can save one later.');
CREATE TABLE gradebook_verdict (
    submission INTEGER PRIMARY KEY,
    version    INTEGER,
    grader     INTEGER,
    verdict    TEXT,
    got        INTEGER,
    hint       TEXT
);
INSERT INTO gradebook_verdict VALUES(1,1,1,'correct',8,NULL);
INSERT INTO gradebook_verdict VALUES(2,2,1,'correct',4,NULL);
INSERT INTO gradebook_verdict VALUES(3,3,1,'correct',3,NULL);
INSERT INTO gradebook_verdict VALUES(4,5,1,'correct',2,NULL);
INSERT INTO gradebook_verdict VALUES(5,1,1,'wrong',4,'that is not the answer');
INSERT INTO gradebook_verdict VALUES(6,2,1,'wrong',2,'that is not the answer');
INSERT INTO gradebook_verdict VALUES(7,6,1,'wrong',3,'that is not the answer');
INSERT INTO gradebook_verdict VALUES(8,5,1,'wrong',3,'that is not the answer');
INSERT INTO gradebook_verdict VALUES(9,1,1,'correct',8,NULL);
INSERT INTO gradebook_verdict VALUES(10,2,1,'correct',4,NULL);
INSERT INTO gradebook_verdict VALUES(11,3,1,'malformed',NULL,'''three'' is neither a whole number nor a layout: row 1, column 1: ''t'' is not one of . * C / \');
INSERT INTO gradebook_verdict VALUES(12,5,1,'correct',2,NULL);
INSERT INTO gradebook_verdict VALUES(13,3,1,'suboptimal',4,'the layout is legal, but it is not a best one');
INSERT INTO gradebook_verdict VALUES(14,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE gradebook_snapshot (
    snapshot     INTEGER NOT NULL, -- counts from 1
    published_at TEXT NOT NULL,
    student      TEXT NOT NULL,
    name         TEXT,
    assignment   TEXT,
    points,
    possible
);
INSERT INTO gradebook_snapshot VALUES(1,'2026-12-25T10:07:54Z','00101','Student A','week1',5,5);
INSERT INTO gradebook_snapshot VALUES(1,'2026-12-25T10:07:54Z','00102','Student B','week1',1,5);
INSERT INTO gradebook_snapshot VALUES(1,'2026-12-25T10:07:54Z','00103','Student C','week1',0,5);
INSERT INTO gradebook_snapshot VALUES(1,'2026-12-25T10:07:54Z','00104','Student D','week1',0,5);
CREATE UNIQUE INDEX gradebook_puzzle_key
    ON gradebook_puzzle (id, ifnull(student, ''));
CREATE INDEX gradebook_submission_by_student
    ON gradebook_submission (student, puzzle);
CREATE INDEX gradebook_submission_by_puzzle ON gradebook_submission (puzzle);
CREATE UNIQUE INDEX gradebook_submission_imported
    ON gradebook_submission (written_at, student, puzzle, answer, occurrence)
    WHERE occurrence IS NOT NULL;
CREATE INDEX gradebook_active_by_assignment ON gradebook_active (assignment, student);
CREATE INDEX gradebook_active_by_grader ON gradebook_active (grader);
CREATE INDEX gradebook_verdict_due ON gradebook_verdict (submission)
    WHERE version IS NULL;
CREATE INDEX gradebook_snapshot_by_number ON gradebook_snapshot (snapshot);
CREATE TRIGGER gradebook_submission_added AFTER INSERT ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be replaced')
    FROM gradebook_verdict WHERE submission = new.id;
    INSERT INTO gradebook_verdict (submission) VALUES (new.id);
END;
CREATE TRIGGER gradebook_submission_changed BEFORE UPDATE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be changed');
END;
CREATE TRIGGER gradebook_submission_removed BEFORE DELETE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be deleted');
END;
CREATE VIEW gradebook_refresh (puzzle, student) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER gradebook_refresh_puzzle INSTEAD OF INSERT ON gradebook_refresh
BEGIN
    -- Retire the active version, unless the puzzle still matches it.
    DELETE FROM gradebook_active
    WHERE puzzle = new.puzzle AND student = new.student AND NOT EXISTS (
        SELECT 1 FROM gradebook_puzzle AS p, gradebook_version AS v
        WHERE p.id = new.puzzle AND ifnull(p.student, '') = new.student
            AND v.id = gradebook_active.version AND (p.kind, p.grid, p.k) IS (v.kind, v.grid, v.k));

    -- A puzzle that has no active version gets a new one.
    INSERT INTO gradebook_version (puzzle, student, kind, k, grid)
    SELECT new.puzzle, new.student, p.kind, p.k, p.grid FROM gradebook_puzzle AS p
    WHERE p.id = new.puzzle AND ifnull(p.student, '') = new.student AND NOT EXISTS (
        SELECT 1 FROM gradebook_active WHERE puzzle = new.puzzle AND student = new.student);
    INSERT INTO gradebook_active (puzzle, student, version)
    SELECT new.puzzle, new.student, last_insert_rowid() WHERE changes() = 1;

    UPDATE gradebook_active SET (assignment, points, void) = (
        SELECT nullif(p.assignment, ''), p.points, p.void FROM gradebook_puzzle AS p
        WHERE p.id = new.puzzle AND ifnull(p.student, '') = new.student)
    WHERE puzzle = new.puzzle AND student = new.student;
END
;
CREATE TRIGGER gradebook_puzzle_added AFTER INSERT ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (new.id, ifnull(new.student, ''));
END;
CREATE TRIGGER gradebook_puzzle_changed AFTER UPDATE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (old.id, ifnull(old.student, ''));
    INSERT INTO gradebook_refresh VALUES (new.id, ifnull(new.student, ''));
END;
CREATE TRIGGER gradebook_puzzle_removed AFTER DELETE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (old.id, ifnull(old.student, ''));
END;
CREATE VIEW gradebook_forget (puzzle, student, version) AS
SELECT NULL, NULL, NULL WHERE 0;
CREATE TRIGGER gradebook_forget_results INSTEAD OF INSERT ON gradebook_forget
BEGIN
    DELETE FROM gradebook_mistake WHERE version = new.version;
    UPDATE gradebook_verdict
    SET version = NULL, grader = NULL, verdict = NULL, got = NULL, hint = NULL
    WHERE (version = new.version OR new.student <> '') AND submission IN (
        SELECT id FROM gradebook_submission WHERE new.student = '' AND puzzle = new.puzzle
        UNION ALL
        SELECT id FROM gradebook_submission WHERE student = new.student AND puzzle = new.puzzle);
END;
CREATE TRIGGER gradebook_active_retired AFTER DELETE ON gradebook_active
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;
CREATE TRIGGER gradebook_active_unsolved AFTER UPDATE OF grader ON gradebook_active
WHEN new.grader IS NULL
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;
CREATE TRIGGER gradebook_active_overrides AFTER INSERT ON gradebook_active
WHEN new.student <> ''
BEGIN
    INSERT INTO gradebook_forget VALUES (new.puzzle, new.student, new.version);
END;
CREATE VIEW gradebook_config (zone, suboptimal_credit, encoding, date_order) AS
SELECT
    ifnull((SELECT CASE WHEN value GLOB '*:*' THEN value ELSE printf('%+03d:00', value) END
            FROM gradebook_setting WHERE key = 'utc_offset'), '+00:00'),
    ifnull((SELECT value + 0 FROM gradebook_setting WHERE key = 'suboptimal_credit'), 0),
    (SELECT value FROM gradebook_setting WHERE key = 'encoding'),
    (SELECT value FROM gradebook_setting WHERE key = 'date_order');
CREATE VIEW gradebook_deadline (assignment, student, due_at, instant) AS
SELECT assignment, student, due_at,
    CASE WHEN time GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][ T][0-9][0-9]:[0-9][0-9]*'
            AND date(substr(time, 1, 10), '+0 days') = substr(time, 1, 10)
        THEN coalesce(julianday(time || (SELECT zone FROM gradebook_config)), julianday(time))
    END
FROM (
    SELECT assignment, student, nullif(due_at, '') AS due_at,
        CASE WHEN length(due_at) = 10 THEN due_at || 'T23:59:59.999' ELSE due_at END AS time
    FROM (
        SELECT id AS assignment, CAST('' AS TEXT) AS student, due_at FROM gradebook_assignment
        UNION ALL
        SELECT assignment, student, due_at FROM gradebook_extension WHERE student <> ''));
CREATE VIEW gradebook_attempt AS
SELECT s.id AS submission, s.student, s.puzzle, s.submitted_at,
    CASE WHEN s.submitted_at
                GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][ T][0-9][0-9]:[0-9][0-9]*'
            AND (substr(s.submitted_at, 9, 2) < '29'
                OR date(substr(s.submitted_at, 1, 10), '+0 days') = substr(s.submitted_at, 1, 10))
        THEN coalesce(julianday(s.submitted_at || (SELECT zone FROM gradebook_config)),
                      julianday(s.submitted_at))
    END AS instant,
    v.version, v.verdict, v.got, v.hint,
    a.student AS owner, a.assignment, a.points * NOT a.void AS worth
FROM gradebook_submission AS s
CROSS JOIN gradebook_verdict AS v ON v.submission = s.id
LEFT JOIN gradebook_active AS a ON a.puzzle = s.puzzle AND a.student = ifnull(
    (SELECT student FROM gradebook_active WHERE puzzle = s.puzzle AND student = s.student), '');
CREATE VIEW gradebook_judged AS
SELECT t.*,
    CASE WHEN t.instant > due.instant THEN NOT EXISTS (
        SELECT 1 FROM gradebook_deadline AS own
        WHERE own.assignment = t.assignment AND own.student = t.student AND own.student <> ''
            AND ifnull(t.instant <= own.instant, true))
    ELSE false END AS late,
    CASE t.verdict
        WHEN 'correct' THEN t.worth
        WHEN 'suboptimal' THEN t.worth * (SELECT suboptimal_credit FROM gradebook_config)
        ELSE CASE WHEN t.verdict IS NOT NULL THEN 0 END
    END AS merit
FROM gradebook_attempt AS t
LEFT JOIN (
    -- Grouping makes SQLite work these out once, and not for each submission.
    SELECT assignment, max(instant) AS instant FROM gradebook_deadline WHERE student = ''
    GROUP BY assignment
) AS due ON due.assignment = t.assignment
;
CREATE VIEW gradebook_results AS
SELECT submission, student, puzzle, verdict, late, merit * NOT late AS points, hint
FROM gradebook_judged ORDER BY submission;
CREATE VIEW gradebook_task (student, assignment, puzzle, points) AS
SELECT s.id, a.assignment, a.puzzle, a.points
FROM gradebook_student AS s CROSS JOIN gradebook_active AS a ON a.student IN ('', s.id)
WHERE a.error IS NULL AND NOT a.void AND (a.student = s.id OR NOT EXISTS (
    SELECT 1 FROM gradebook_active WHERE puzzle = a.puzzle AND student = s.id));
CREATE VIEW gradebook_scores (student, name, assignment, points, possible) AS
SELECT s.id, s.name, g.assignment,
    (SELECT ifnull(sum(CASE (SELECT policy FROM gradebook_assignment WHERE id = g.assignment)
        WHEN 'last' THEN (
            SELECT merit FROM gradebook_judged
            WHERE student = s.id AND puzzle = task.puzzle AND NOT late
            ORDER BY instant DESC, submission DESC LIMIT 1)
        ELSE (
            SELECT max(merit) FROM gradebook_judged
            WHERE student = s.id AND puzzle = task.puzzle
                AND verdict IN ('correct', 'suboptimal') AND NOT late)
        END), 0)
     FROM gradebook_task AS task WHERE task.student = s.id AND task.assignment IS g.assignment
        AND EXISTS (
            SELECT 1 FROM gradebook_submission WHERE student = s.id AND puzzle = task.puzzle)),
    (SELECT ifnull(sum(points), 0)
     FROM gradebook_task AS task WHERE task.student = s.id AND task.assignment IS g.assignment)
FROM gradebook_student AS s CROSS JOIN (
    SELECT id AS assignment FROM gradebook_assignment
    UNION SELECT assignment FROM gradebook_active
    UNION SELECT NULL
        WHERE NOT EXISTS (SELECT 1 FROM gradebook_assignment)
            AND NOT EXISTS (SELECT 1 FROM gradebook_active)
) AS g
ORDER BY s.id;
CREATE VIEW gradebook_attention (problem, detail) AS
SELECT 'unknown student',
    printf('%Q is not on the roster, and has %d submission(s)', student, count(*))
FROM gradebook_submission GROUP BY student
HAVING NOT EXISTS (SELECT 1 FROM gradebook_student AS known WHERE known.id = student)
UNION ALL
SELECT 'unknown student',
    printf('%Q is not on the roster, and has %s', student, what)
FROM (
    SELECT student, printf('their own puzzle %Q', puzzle) AS what
    FROM gradebook_active WHERE student <> ''
    UNION ALL
    SELECT student, printf('an extension for %Q', assignment) FROM gradebook_extension)
WHERE student NOT IN (SELECT id FROM gradebook_student)
UNION ALL
SELECT 'unknown puzzle',
    printf('%Q is no puzzle of its senders, and has %d submission(s)', puzzle, count(*))
FROM gradebook_attempt
WHERE submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    AND owner IS NULL
GROUP BY puzzle
UNION ALL
-- Assignments are optional, so an unknown one matters only once there are some.
SELECT 'unknown assignment',
    printf('%Q is named by %s, but has no deadline or policy', assignment, what)
FROM (
    SELECT assignment, 'a puzzle' AS what FROM gradebook_active
    WHERE assignment IS NOT NULL AND EXISTS (SELECT 1 FROM gradebook_assignment)
    UNION
    SELECT assignment, 'an extension' FROM gradebook_extension)
WHERE assignment NOT IN (SELECT id FROM gradebook_assignment)
UNION ALL
SELECT 'unreadable time',
    printf('%Q, in %d submission(s) from number %d on, is never late',
        submitted_at, count(*), min(submission))
FROM gradebook_attempt WHERE instant IS NULL AND submitted_at <> '' GROUP BY submitted_at
UNION ALL
SELECT 'missing time',
    printf('%d submission(s) from number %d on have no time, and are never late', count, first)
FROM (
    SELECT count(*) AS count, min(id) AS first
    FROM gradebook_submission WHERE ifnull(submitted_at, '') = '')
WHERE count > 0
UNION ALL
SELECT 'unreadable deadline',
    printf('%Q, for %Q%s, makes nobody late', due_at, assignment,
        CASE WHEN student <> '' THEN printf(' and student %Q', student) END)
FROM gradebook_deadline WHERE due_at IS NOT NULL AND instant IS NULL
UNION ALL
SELECT 'broken puzzle',
    printf('%Q%s: %s', puzzle,
        CASE WHEN student <> '' THEN printf(' of student %Q', student) END, error)
FROM gradebook_active WHERE error IS NOT NULL AND NOT void
UNION ALL
SELECT 'ungraded work',
    printf('%d submission(s) and %d puzzle(s) wait for gradebook_grade()', submissions, puzzles)
FROM (SELECT
    (SELECT count(*) FROM gradebook_attempt WHERE owner IS NOT NULL
        AND submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    ) AS submissions,
    (SELECT count(*) FROM gradebook_active WHERE grader IS NULL) AS puzzles)
WHERE submissions + puzzles > 0
;
CREATE VIEW gradebook_changes AS
SELECT student, ifnull(max(new_name), max(old_name)) AS name, assignment,
    max(old_points) AS old_points, max(new_points) AS new_points,
    max(old_possible) AS old_possible, max(new_possible) AS new_possible
FROM (
    SELECT student, assignment, name AS old_name, points AS old_points, possible AS old_possible,
        NULL AS new_name, NULL AS new_points, NULL AS new_possible
    FROM gradebook_snapshot WHERE snapshot = (SELECT max(snapshot) FROM gradebook_snapshot)
    UNION ALL
    SELECT student, assignment, NULL, NULL, NULL, name, points, possible FROM gradebook_scores)
GROUP BY student, assignment
-- Versions of SQLite round a sum of fractions differently.
HAVING count(*) = 1 OR abs(max(old_points) - max(new_points)) > 1e-9
    OR abs(max(old_possible) - max(new_possible)) > 1e-9
;
CREATE VIEW gradebook_puzzle_stats AS
SELECT a.puzzle, nullif(a.student, '') AS student, ifnull(t.attempts, 0) AS attempts,
    t.share_correct,
    (SELECT group_concat(mistake, ', ') FROM gradebook_mistake WHERE version = a.version AND caught)
        AS mistakes
FROM gradebook_active AS a
LEFT JOIN (
    SELECT s.puzzle, ifnull(own.student, '') AS owner, count(*) AS attempts,
        avg(v.verdict = 'correct') AS share_correct
    FROM gradebook_submission AS s NOT INDEXED -- so that the verdicts are read in order too
    CROSS JOIN gradebook_verdict AS v ON v.submission = s.id
    LEFT JOIN gradebook_active AS own ON own.puzzle = s.puzzle AND own.student = s.student
    GROUP BY 1, 2
) AS t ON t.puzzle = a.puzzle AND t.owner = a.student
ORDER BY a.puzzle, a.student
;
CREATE VIEW gradebook_diagnosis (student, mistake, puzzles, description) AS
SELECT s.student, m.mistake, count(DISTINCT s.puzzle), max(m.description)
FROM gradebook_verdict AS v
CROSS JOIN gradebook_mistake AS m ON m.version = v.version AND m.got = v.got
CROSS JOIN gradebook_submission AS s ON s.id = v.submission
WHERE v.verdict = 'wrong'
GROUP BY s.student, m.mistake;
COMMIT;
