-- Format 1: the first tables. A new gradebook starts here too, and takes every later migration.
-- Its statements land one by one, so each may be run again. The index that format 2 drops is left out.
--
-- Nothing in the schema calls the extension, so any SQLite can read, write, dump and restore the
-- file. There are no foreign keys: a row that names an unknown id is kept, and gradebook_attention
-- lists it.

-- What the instructor and the students provide ---------------------------------------------------

CREATE TABLE IF NOT EXISTS main.gradebook_student (
    id   TEXT NOT NULL PRIMARY KEY,
    name TEXT
);

CREATE TABLE IF NOT EXISTS main.gradebook_assignment (
    id     TEXT NOT NULL PRIMARY KEY,
    due_at TEXT,
    policy TEXT NOT NULL DEFAULT 'best' CHECK (policy IN ('best', 'last'))
);

-- One student's later deadline.
CREATE TABLE IF NOT EXISTS main.gradebook_extension (
    student    TEXT NOT NULL,
    assignment TEXT NOT NULL,
    due_at     TEXT,
    PRIMARY KEY (assignment, student)
);

CREATE TABLE IF NOT EXISTS main.gradebook_puzzle (
    id         TEXT NOT NULL,
    assignment TEXT,
    kind       TEXT,
    grid       TEXT,
    k          INTEGER,
    points     NUMERIC NOT NULL DEFAULT 1 CHECK (points BETWEEN 0 AND 1e9),
    student    TEXT, -- NULL for everyone's; else it overrides that one for this student
    void       INTEGER NOT NULL DEFAULT 0 CHECK (void IN (0, 1))
);

CREATE TABLE IF NOT EXISTS main.gradebook_submission (
    id           INTEGER PRIMARY KEY,
    student      TEXT,
    puzzle       TEXT,
    answer,      -- no type, so that it stays exactly as given
    submitted_at TEXT DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    written_at   TEXT,   -- if imported: the time as the file had it
    occurrence   INTEGER -- if imported: 1 for the first of identical rows, 2 for the second...
);
CREATE INDEX IF NOT EXISTS main.gradebook_submission_by_student
    ON gradebook_submission (student, puzzle);
CREATE INDEX IF NOT EXISTS main.gradebook_submission_by_puzzle ON gradebook_submission (puzzle);
CREATE UNIQUE INDEX IF NOT EXISTS main.gradebook_submission_imported
    ON gradebook_submission (written_at, student, puzzle, answer, occurrence)
    WHERE occurrence IS NOT NULL;

-- What the gradebook keeps for itself. Here the student of everyone's puzzle is ''. ---------------

-- Every kind, grid and k that a puzzle has ever had.
CREATE TABLE IF NOT EXISTS main.gradebook_version (
    id         INTEGER PRIMARY KEY,
    puzzle     TEXT NOT NULL,
    student    TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    kind       TEXT,
    k          INTEGER,
    grid       TEXT -- last, so that reading the others does not page through it
);

-- Each puzzle as it is now, with its answer and without its bulky grid.
CREATE TABLE IF NOT EXISTS main.gradebook_active (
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
CREATE INDEX IF NOT EXISTS main.gradebook_active_by_assignment ON gradebook_active (assignment, student);
CREATE INDEX IF NOT EXISTS main.gradebook_active_by_grader ON gradebook_active (grader);

-- What each known wrong algorithm answers on an active version.
CREATE TABLE IF NOT EXISTS main.gradebook_mistake (
    version     INTEGER NOT NULL,
    mistake     TEXT NOT NULL,
    got         INTEGER NOT NULL,
    caught      INTEGER NOT NULL,
    description TEXT NOT NULL,
    PRIMARY KEY (version, mistake)
) WITHOUT ROWID;

-- A row for every submission, all NULL until it is graded and again once that is stale.
CREATE TABLE IF NOT EXISTS main.gradebook_verdict (
    submission INTEGER PRIMARY KEY,
    version    INTEGER,
    grader     INTEGER,
    verdict    TEXT,
    got        INTEGER,
    hint       TEXT
);
CREATE INDEX IF NOT EXISTS main.gradebook_verdict_due ON gradebook_verdict (submission)
    WHERE version IS NULL;

-- gradebook_scores, as it stood at each publishing.
CREATE TABLE IF NOT EXISTS main.gradebook_snapshot (
    snapshot     INTEGER NOT NULL, -- counts from 1
    published_at TEXT NOT NULL,
    student      TEXT NOT NULL,
    name         TEXT,
    assignment   TEXT,
    points,
    possible
);
CREATE INDEX IF NOT EXISTS main.gradebook_snapshot_by_number ON gradebook_snapshot (snapshot);
