-- Format 2: tables for keeping what was written, for correcting errors, and for programs. The tables of
-- format 1 keep exactly their columns.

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

-- A grade that stands in place of the one that is worked out. The column `comment` is of format 5. It is made here,
-- just as an upgrade spells it, since a new gradebook may be made where no table can be altered.
CREATE TABLE IF NOT EXISTS main.gradebook_override (
    student    TEXT NOT NULL,
    assignment TEXT, -- NULL for the puzzles that have none
    points     NUMERIC NOT NULL,
    reason     TEXT, comment TEXT,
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

-- Programming tasks, and the programs that are handed in for them ---------------------------------

-- gradebook_exercise_in_use says what each NULL stands for.
CREATE TABLE IF NOT EXISTS main.gradebook_exercise (
    id           TEXT NOT NULL PRIMARY KEY,
    assignment   TEXT,
    kind         TEXT NOT NULL,
    points       NUMERIC DEFAULT 1,
    seed         TEXT,
    time_limit   NUMERIC,
    memory_limit INTEGER,
    CONSTRAINT "points is a number, 0 or more" CHECK (points BETWEEN 0 AND 1e9),
    CONSTRAINT "time_limit is in seconds, from 0.01 to 600" CHECK (time_limit BETWEEN 0.01 AND 600),
    CONSTRAINT "memory_limit is in whole MiB, from 16 to 16384"
        CHECK (memory_limit BETWEEN 16 AND 16384 AND memory_limit = CAST(memory_limit AS INTEGER))
);

CREATE TABLE IF NOT EXISTS main.gradebook_program (
    id           INTEGER PRIMARY KEY,
    student      TEXT,
    exercise     TEXT,
    file_name    TEXT, -- its extension tells the language
    source,            -- text, or a file's bytes
    submitted_at TEXT DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE INDEX IF NOT EXISTS main.gradebook_program_by_student ON gradebook_program (student);
CREATE INDEX IF NOT EXISTS main.gradebook_program_by_file ON gradebook_program (file_name);
CREATE INDEX IF NOT EXISTS main.gradebook_program_by_length ON gradebook_program (length(source));

-- A program that is kept, and never counts. Programs and submissions are numbered apart.
CREATE TABLE IF NOT EXISTS main.gradebook_program_withdrawal (
    program INTEGER NOT NULL PRIMARY KEY,
    reason  TEXT
) WITHOUT ROWID;

-- What `gridpuzzle grade` stores -----------------------------------------------------------------

-- Every suite that an exercise has been graded with. A later release may make another from the same
-- seed, and must not change the test in the middle of a course.
CREATE TABLE IF NOT EXISTS main.gradebook_test (
    exercise TEXT NOT NULL,
    kind     TEXT NOT NULL,
    seed     TEXT NOT NULL,
    test_no  INTEGER NOT NULL,
    purpose  TEXT NOT NULL,
    input    TEXT NOT NULL,
    PRIMARY KEY (exercise, kind, seed, test_no)
);

-- A row for every program, all NULL until it is judged.
CREATE TABLE IF NOT EXISTS main.gradebook_program_verdict (
    program     INTEGER PRIMARY KEY,
    setup       TEXT, -- the exercise's at the time; the verdict is stale once that differs
    grader      INTEGER,
    language    TEXT,
    verdict     TEXT,
    passed      INTEGER,
    tests       INTEGER,
    cpu_ms      INTEGER,
    memory_kb   INTEGER,
    hint        TEXT,
    mistake     TEXT,
    description TEXT, -- of the mistake

    -- The counterexample.
    case_no     INTEGER,
    expected    INTEGER,
    got,
    input       TEXT
);

-- The rows of format 1 ----------------------------------------------------------------------------

-- Format 1 took a quiz's columns of scores for unknown puzzles. Their headings hold a puzzle's id, so
-- they would now count as answers.
INSERT OR IGNORE INTO main.gradebook_alias (what, alias, id)
SELECT 'column', puzzle, 'ignore' FROM (SELECT DISTINCT puzzle FROM main.gradebook_submission)
WHERE puzzle NOT IN (SELECT id FROM main.gradebook_puzzle)
    AND (puzzle LIKE '%[Score]' OR puzzle LIKE '%[Feedback]'
        OR puzzle LIKE '%[점수]' OR puzzle LIKE '%[의견]'
        OR puzzle LIKE 'Points - %' OR puzzle LIKE 'Feedback - %');
