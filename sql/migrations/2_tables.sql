-- Format 2: new tables, for keeping what was written and for correcting errors. The tables of
-- format 1 keep exactly their columns. Every statement here may be run again.

-- What the instructor provides -------------------------------------------------------------------

-- Another name for a student or a puzzle, or what a column of a file means.
CREATE TABLE IF NOT EXISTS main.gradebook_alias (
    what  TEXT NOT NULL,
    alias TEXT NOT NULL,
    id    TEXT NOT NULL, -- for a column: a field, or 'ignore'; for a grade_column: an assignment
    PRIMARY KEY (what, alias),
    CONSTRAINT "what is student, puzzle, column or grade_column"
        CHECK (what IN ('student', 'puzzle', 'column', 'grade_column'))
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS main.gradebook_alias_folded ON gradebook_alias (what, @fold(alias));

-- A submission that is kept, and never counts. With a rowid, a NULL would withdraw some other one.
CREATE TABLE IF NOT EXISTS main.gradebook_withdrawal (
    submission INTEGER NOT NULL PRIMARY KEY,
    reason     TEXT
) WITHOUT ROWID;

-- How an assignment treats late work, and which answers it takes. NULL is as if there were no row.
CREATE TABLE IF NOT EXISTS main.gradebook_rule (
    assignment    TEXT NOT NULL PRIMARY KEY,
    grace_minutes NUMERIC,
    late_penalty  NUMERIC,
    accepts       TEXT,
    CONSTRAINT "grace_minutes is a number, 0 or more" CHECK (grace_minutes BETWEEN 0 AND 1e9),
    CONSTRAINT "late_penalty is a share from 0 to 1, such as 0.1" CHECK (late_penalty BETWEEN 0 AND 1),
    CONSTRAINT "accepts is any or solution" CHECK (accepts IN ('any', 'solution'))
);

-- A grade that stands in place of the one that is worked out.
CREATE TABLE IF NOT EXISTS main.gradebook_override (
    student    TEXT NOT NULL,
    assignment TEXT, -- NULL for the puzzles that have none
    points     NUMERIC NOT NULL,
    reason     TEXT,
    UNIQUE (student, assignment),
    CONSTRAINT "points is a number, 0 or more" CHECK (points BETWEEN 0 AND 1e9)
);

-- What imports leave ------------------------------------------------------------------------------

CREATE TABLE IF NOT EXISTS main.gradebook_upload (
    id          INTEGER PRIMARY KEY,
    what        TEXT NOT NULL,
    imported_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    added       INTEGER NOT NULL DEFAULT 0,
    repeated    INTEGER NOT NULL DEFAULT 0, -- submissions that were there already
    superseded  INTEGER NOT NULL DEFAULT 0, -- submissions that this one corrected
    system      TEXT,                       -- whose export the file was, if that is known
    date_order  TEXT,                       -- the setting at the time, if the file needed it
    checked     INTEGER NOT NULL DEFAULT 0  -- the instructor says that it was read rightly
);

-- The upload that added a submission, or last brought it back.
CREATE TABLE IF NOT EXISTS main.gradebook_origin (
    submission INTEGER PRIMARY KEY,
    upload     INTEGER NOT NULL
);

-- A student who was not in the last roster.
CREATE TABLE IF NOT EXISTS main.gradebook_absence (student TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID;

-- A column that had something for this assignment or puzzle in its last file, and was not read.
CREATE TABLE IF NOT EXISTS main.gradebook_unread_column (
    what    TEXT NOT NULL,
    id      TEXT NOT NULL,
    heading TEXT NOT NULL,
    PRIMARY KEY (what, id, heading)
) WITHOUT ROWID;

-- The time of a submission that format 1 imported and could not read.
CREATE TABLE IF NOT EXISTS main.gradebook_reread_time (
    submission   INTEGER PRIMARY KEY,
    submitted_at TEXT NOT NULL
);

-- What the gradebook keeps for itself -------------------------------------------------------------

-- Each way in which a student has been written, and whom it means now.
CREATE TABLE IF NOT EXISTS main.gradebook_student_spelling (
    written TEXT UNIQUE,
    id      TEXT, -- the same as `written` if it means nobody
    folded  TEXT
);
CREATE INDEX IF NOT EXISTS main.gradebook_student_spelling_by_id
    ON gradebook_student_spelling (id, written);
CREATE INDEX IF NOT EXISTS main.gradebook_student_spelling_folded
    ON gradebook_student_spelling (folded);

-- The same for puzzles.
CREATE TABLE IF NOT EXISTS main.gradebook_puzzle_spelling (
    written TEXT UNIQUE,
    id      TEXT,
    folded  TEXT
);
CREATE INDEX IF NOT EXISTS main.gradebook_puzzle_spelling_by_id
    ON gradebook_puzzle_spelling (id, written);

-- Each active version of a puzzle whose verdicts are given under the rule accepts = 'solution'.
CREATE TABLE IF NOT EXISTS main.gradebook_solution_only (version INTEGER PRIMARY KEY);

-- The offsets of the zone that the setting time_zone names.
CREATE TABLE IF NOT EXISTS main.gradebook_zone (
    name       TEXT NOT NULL,
    since      TEXT NOT NULL, -- by the local clock, as YYYY-MM-DDTHH:MM; '' for the first
    utc_offset TEXT NOT NULL,
    PRIMARY KEY (name, since)
) WITHOUT ROWID;

-- REPLACE deletes a row without firing a trigger. So a trigger notes here, before each write, the
-- submission or the puzzle that may be about to go.
CREATE TABLE IF NOT EXISTS main.gradebook_at_risk (submission INTEGER, puzzle TEXT, student TEXT);

-- Indexes on the tables of format 1 ---------------------------------------------------------------

CREATE INDEX IF NOT EXISTS main.gradebook_student_folded ON gradebook_student (@fold(id));
CREATE INDEX IF NOT EXISTS main.gradebook_puzzle_by_student ON gradebook_puzzle (student, id);
CREATE INDEX IF NOT EXISTS main.gradebook_active_by_student ON gradebook_active (student);

-- This replaces gradebook_puzzle_key. SQLite's error for a repeated id is the index's name.
CREATE UNIQUE INDEX IF NOT EXISTS
    main."gradebook_puzzle has that id already; UPDATE that puzzle, or give this one another id"
    ON gradebook_puzzle (id, ifnull(student, ''));

INSERT OR IGNORE INTO main.gradebook_setting (key, value) VALUES
    ('date_order', NULL),
    ('utc_offset', '+00:00'),
    ('encoding', NULL),
    ('suboptimal_credit', 0),
    ('time_zone', NULL);
