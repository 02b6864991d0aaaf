-- Format 2: programming tasks, and the programs that are handed in for them. Every statement here may
-- be run again.

-- What the instructor and the students provide ---------------------------------------------------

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
