-- Format 3: the evidence that grades rest on, and what the instructor says of it. The tables of
-- formats 1 and 2 keep exactly their columns.

-- Why work was withdrawn. A withdrawal that has no row here is an instructor's. -------------------

CREATE TABLE IF NOT EXISTS main.gradebook_withdrawal_cause (
    submission INTEGER PRIMARY KEY,
    cause      TEXT NOT NULL CHECK (cause IN ('superseded', 'undone')),
    by_id      INTEGER NOT NULL -- the submission that superseded it, or the upload that was undone
);

-- A program that `gridpuzzle submit` has stored again, with another student or time.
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
