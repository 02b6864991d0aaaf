-- Format 3: the evidence that grades rest on, and what the instructor says of it. The tables of
-- formats 1 and 2 keep exactly their columns.

-- Why work was withdrawn. A withdrawal that has no row here is an instructor's. -------------------

CREATE TABLE IF NOT EXISTS main.gradebook_withdrawal_cause (
    submission INTEGER PRIMARY KEY,
    cause      TEXT NOT NULL CHECK (cause IN ('superseded', 'undone')),
    by_id      INTEGER NOT NULL -- the submission that superseded it, or the upload that was undone
);

-- A program that `gridpuzzle submit` has stored again, with another student or time. One that a map
-- ignores is its own successor.
CREATE TABLE IF NOT EXISTS main.gradebook_program_successor (
    program   INTEGER PRIMARY KEY,
    successor INTEGER NOT NULL
);

-- Format 2 kept these only in the wording of the reason.
INSERT OR IGNORE INTO main.gradebook_withdrawal_cause (submission, cause, by_id)
SELECT submission, 'superseded', CAST(substr(reason, length('superseded by submission ')) AS INTEGER)
FROM main.gradebook_withdrawal WHERE reason GLOB 'superseded by submission *'
UNION ALL
SELECT submission, 'undone', CAST(substr(reason, length('upload ')) AS INTEGER)
FROM main.gradebook_withdrawal WHERE reason GLOB 'upload * was undone';

INSERT OR IGNORE INTO main.gradebook_program_successor (program, successor)
SELECT program, CAST(substr(reason, length('superseded by program ')) AS INTEGER)
FROM main.gradebook_program_withdrawal WHERE reason GLOB 'superseded by program *';

-- What the instructor provides -------------------------------------------------------------------

-- A row of gradebook_attention that has been checked. It comes back if its detail changes.
CREATE TABLE IF NOT EXISTS main.gradebook_dismissal (
    problem TEXT NOT NULL,
    detail  TEXT NOT NULL,
    PRIMARY KEY (problem, detail)
) WITHOUT ROWID;

-- An assignment that counts for nothing either way, for one student.
CREATE TABLE IF NOT EXISTS main.gradebook_excuse (
    student    TEXT NOT NULL,
    assignment TEXT, -- NULL for the tasks that have none
    reason     TEXT,
    UNIQUE (student, assignment)
);

-- What the gradebook keeps for itself -------------------------------------------------------------

-- The moment of each submission and program as a Julian day number, or NULL if its time is no time.
CREATE TABLE IF NOT EXISTS main.gradebook_instant (submission INTEGER PRIMARY KEY, instant REAL);
CREATE TABLE IF NOT EXISTS main.gradebook_program_instant (program INTEGER PRIMARY KEY, instant REAL);

-- The one row is the zone or the offset in which those moments were read.
CREATE TABLE IF NOT EXISTS main.gradebook_instants_zone (zone TEXT NOT NULL);

-- What `gridpuzzle submit` went by in giving a program its student and its time.
CREATE TABLE IF NOT EXISTS main.gradebook_hand_in (
    program            INTEGER PRIMARY KEY,
    has_mapped_student INTEGER NOT NULL DEFAULT 0,
    has_mapped_time    INTEGER NOT NULL DEFAULT 0,
    student_doubt      TEXT CHECK (student_doubt IN ('other name', 'other title', 'two senders', 'mapped before')),
    time_doubt         TEXT CHECK (time_doubt IN ('no time', 'not marked late')) -- it matters only if late
);

-- When Moodle's grading worksheet says that a participant last handed in. Each assignment has its own numbers.
CREATE TABLE IF NOT EXISTS main.gradebook_worksheet (
    participant  TEXT NOT NULL PRIMARY KEY, -- as in gradebook_alias: 'moodle 77'
    submitted_at TEXT NOT NULL
) WITHOUT ROWID;

-- A file that was not stored as a program, and might be the work.
CREATE TABLE IF NOT EXISTS main.gradebook_passed_over (
    exercise  TEXT NOT NULL,
    file_name TEXT NOT NULL,
    student   TEXT NOT NULL, -- an id or an alias; '' for nobody
    PRIMARY KEY (exercise, file_name, student)
) WITHOUT ROWID;

-- The last submission and program that had come in when an override was set.
CREATE TABLE IF NOT EXISTS main.gradebook_override_moment (
    student    TEXT NOT NULL, -- as the override has it
    assignment TEXT NOT NULL, -- '' for none
    submission INTEGER NOT NULL,
    program    INTEGER NOT NULL,
    PRIMARY KEY (student, assignment)
) WITHOUT ROWID;

-- An address, a user name or a name that a form's row gave beside its student's id.
CREATE TABLE IF NOT EXISTS main.gradebook_signature (
    student    TEXT NOT NULL, -- as the row has it
    signed     TEXT NOT NULL,
    written_at TEXT NOT NULL,
    PRIMARY KEY (student, signed, written_at)
) WITHOUT ROWID;

CREATE INDEX IF NOT EXISTS main.gradebook_student_by_name ON gradebook_student (@fold_name(name));
