-- Format 5: what lets a page keep the tests secret, and more of the evidence that grades rest on.
-- An older gradebook_override gets its column `comment` from ext/gradebook/old_formats.c.

-- A program's verdict in parts, for its student. All that the program printed here is from its run on `input`.
-- A verdict of an earlier format has no row.
CREATE TABLE IF NOT EXISTS main.gradebook_program_story (
    program INTEGER PRIMARY KEY,
    diagnostics   TEXT, -- what the compiler said
    last_words    TEXT, -- the end of its stderr
    verdict_there TEXT, -- on its counterexample
    family  TEXT, -- of its finding
    passes  TEXT, -- an input one character from the counterexample, which it gets right

    -- The number of the first test that it fails in each group, if the exercise has weights.
    basics  INTEGER,
    traps   INTEGER,
    speed   INTEGER,

    input   TEXT, -- the counterexample, or else the test that it failed

    entry   TEXT, -- the file of its hand-in that was judged
    rival   TEXT  -- another that answers too, and would earn other points
);

-- A sentence of that story, which a page puts in its reader's language.
CREATE TABLE IF NOT EXISTS main.gradebook_program_phrase (
    program   INTEGER NOT NULL,
    part      TEXT NOT NULL, -- 'reason': why it fails on that input, or has not run; a 'fact' of its finding; a 'note'
    position  INTEGER NOT NULL,
    format    TEXT NOT NULL, -- as printf takes it
    arguments BLOB,          -- each as text, with a NUL after it
    PRIMARY KEY (program, part, position)
) WITHOUT ROWID;

-- A program of an earlier format, which holds one file and those that it seemed to use, and not all of its hand-in.
CREATE TABLE IF NOT EXISTS main.gradebook_single_program (program INTEGER PRIMARY KEY);

-- A program whose time was given for its file alone, so that no folder's --at changes it.
CREATE TABLE IF NOT EXISTS main.gradebook_own_time (program INTEGER PRIMARY KEY);

-- A program that Canvas has marked as late, in its file's name.
CREATE TABLE IF NOT EXISTS main.gradebook_marked_late (program INTEGER PRIMARY KEY);

-- A program that is one of gridpuzzle's own examples.
CREATE TABLE IF NOT EXISTS main.gradebook_copied_example (program INTEGER PRIMARY KEY, example TEXT NOT NULL);

-- A row of an imported file that was not taken.
CREATE TABLE IF NOT EXISTS main.gradebook_left_out (
    upload INTEGER NOT NULL,
    line   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (upload, line)
) WITHOUT ROWID;

-- A student whose role in a roster is not known to be a student's, nor to be staff's.
CREATE TABLE IF NOT EXISTS main.gradebook_unknown_role (student TEXT NOT NULL PRIMARY KEY, role TEXT NOT NULL) WITHOUT ROWID;

-- The rows of earlier formats ---------------------------------------------------------------------

INSERT OR IGNORE INTO main.gradebook_single_program SELECT id FROM main.gradebook_program;

INSERT OR IGNORE INTO main.gradebook_marked_late SELECT id FROM main.gradebook_program
WHERE file_name GLOB '*_[Ll][Aa][Tt][Ee]_[0-9]*_[0-9]*_*' OR file_name GLOB '*LATE_anon_*';

-- No seed used to mean this one.
UPDATE main.gradebook_exercise SET seed = '1' WHERE seed IS NULL;

-- Only a time for the file alone could make a program later.
INSERT OR IGNORE INTO main.gradebook_own_time
SELECT successor FROM main.gradebook_program_successor AS next
CROSS JOIN main.gradebook_program_instant AS old ON old.program = next.program
CROSS JOIN main.gradebook_program_instant AS new ON new.program = next.successor
WHERE new.instant > old.instant;

-- This row of attention has new words, and stays dismissed.
UPDATE OR IGNORE main.gradebook_dismissal
SET detail = replace(detail, 'whose user name only ends like', 'whose longer user name holds');

SELECT 'gradebook_override has a column "comment" of your own, which students would now see; rename it'
FROM main.gradebook_override AS o WHERE @comment_on(o.rowid) IS NOT NULL;
