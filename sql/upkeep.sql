-- Triggers that keep the gradebook's own tables true, whoever writes and with whatever program.
-- A verdict is erased the moment that it goes stale, so no view can show it as current.

-- Submissions are append-only ---------------------------------------------------------------------

CREATE TRIGGER IF NOT EXISTS gradebook_submission_added AFTER INSERT ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be replaced')
    FROM gradebook_verdict WHERE submission = new.id;
    INSERT INTO gradebook_verdict (submission) VALUES (new.id);
END;

CREATE TRIGGER IF NOT EXISTS gradebook_submission_changed BEFORE UPDATE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be changed');
END;

CREATE TRIGGER IF NOT EXISTS gradebook_submission_removed BEFORE DELETE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be deleted');
END;

-- gradebook_active follows gradebook_puzzle -------------------------------------------------------

-- SQL has no procedures. Inserting a puzzle's key into this empty view serves as one.
CREATE VIEW IF NOT EXISTS gradebook_refresh (puzzle, student) AS SELECT NULL, NULL WHERE 0;

CREATE TRIGGER IF NOT EXISTS gradebook_refresh_puzzle INSTEAD OF INSERT ON gradebook_refresh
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
END;

CREATE TRIGGER IF NOT EXISTS gradebook_puzzle_added AFTER INSERT ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (new.id, ifnull(new.student, ''));
END;

CREATE TRIGGER IF NOT EXISTS gradebook_puzzle_changed AFTER UPDATE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (old.id, ifnull(old.student, ''));
    INSERT INTO gradebook_refresh VALUES (new.id, ifnull(new.student, ''));
END;

CREATE TRIGGER IF NOT EXISTS gradebook_puzzle_removed AFTER DELETE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_refresh VALUES (old.id, ifnull(old.student, ''));
END;

-- Verdicts follow gradebook_active ----------------------------------------------------------------

-- Another procedure: it erases what was worked out from an active puzzle.
CREATE VIEW IF NOT EXISTS gradebook_forget (puzzle, student, version) AS
SELECT NULL, NULL, NULL WHERE 0;

CREATE TRIGGER IF NOT EXISTS gradebook_forget_results INSTEAD OF INSERT ON gradebook_forget
BEGIN
    DELETE FROM gradebook_mistake WHERE version = new.version;
    UPDATE gradebook_verdict
    SET version = NULL, grader = NULL, verdict = NULL, got = NULL, hint = NULL
    WHERE (version = new.version OR new.student <> '') AND submission IN (
        SELECT id FROM gradebook_submission WHERE new.student = '' AND puzzle = new.puzzle
        UNION ALL
        SELECT id FROM gradebook_submission WHERE student = new.student AND puzzle = new.puzzle);
END;

CREATE TRIGGER IF NOT EXISTS gradebook_active_retired AFTER DELETE ON gradebook_active
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;

CREATE TRIGGER IF NOT EXISTS gradebook_active_unsolved AFTER UPDATE OF grader ON gradebook_active
WHEN new.grader IS NULL
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;

-- A new personal puzzle takes its student's submissions from everyone's.
CREATE TRIGGER IF NOT EXISTS gradebook_active_overrides AFTER INSERT ON gradebook_active
WHEN new.student <> ''
BEGIN
    INSERT INTO gradebook_forget VALUES (new.puzzle, new.student, new.version);
END;
