-- Format 4: groups of tests, which let a program earn a part of its points. The tables of the earlier
-- formats keep exactly their columns.

-- An exercise's weights. With no row here, a program earns all its points or none.
CREATE TABLE IF NOT EXISTS main.gradebook_weight (
    exercise TEXT NOT NULL PRIMARY KEY,
    basics   NUMERIC NOT NULL DEFAULT 0,
    traps    NUMERIC NOT NULL DEFAULT 0,
    speed    NUMERIC NOT NULL DEFAULT 0,
    CONSTRAINT "the weights basics, traps and speed are numbers, 0 or more, and not all 0" CHECK (
        basics BETWEEN 0 AND 1e9 AND traps BETWEEN 0 AND 1e9 AND speed BETWEEN 0 AND 1e9 AND basics + traps + speed > 0)
);

-- The group of each row of gradebook_test.
CREATE TABLE IF NOT EXISTS main.gradebook_test_group (
    exercise   TEXT NOT NULL,
    kind       TEXT NOT NULL,
    seed       TEXT NOT NULL,
    test_no    INTEGER NOT NULL,
    test_group TEXT NOT NULL CHECK (test_group IN ('basics', 'traps', 'speed')),
    PRIMARY KEY (exercise, kind, seed, test_no)
) WITHOUT ROWID;

-- How a program did in each group. As with its own verdict, a row counts while its setup is the exercise's.
CREATE TABLE IF NOT EXISTS main.gradebook_group_verdict (
    program    INTEGER NOT NULL,
    test_group TEXT NOT NULL,
    setup      TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    hint       TEXT,
    PRIMARY KEY (program, test_group)
) WITHOUT ROWID;

-- The suites that are stored had no groups. Those of their tests that a slow program may fail become speed.
INSERT OR IGNORE INTO main.gradebook_test_group
SELECT exercise, kind, seed, test_no, CASE
    WHEN kind = 'laser' THEN CASE WHEN test_no <= 7 THEN 'basics' WHEN test_no <= 31 THEN 'traps' ELSE 'speed' END
    WHEN test_no <= 3 THEN 'basics' WHEN test_no BETWEEN 6 AND 9 THEN 'traps' ELSE 'speed'
END
FROM main.gradebook_test;
