-- Triggers that keep the gradebook's own tables true, whoever writes and with whatever program.
-- A verdict is erased the moment that it goes stale, so no view can show it as current.

-- Submissions are append-only ---------------------------------------------------------------------

-- REPLACE can collide with an imported row by its identity, as well as with any row by its id.
CREATE TRIGGER main.gradebook_submission_adding BEFORE INSERT ON gradebook_submission
WHEN new.occurrence IS NOT NULL AND @imported_duplicate(new) IS NOT NULL
BEGIN
    DELETE FROM gradebook_at_risk WHERE submission IS NOT NULL;
    INSERT INTO gradebook_at_risk (submission) VALUES (@imported_duplicate(new));
END;

CREATE TRIGGER main.gradebook_submission_added AFTER INSERT ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be replaced')
    WHERE EXISTS (SELECT 1 FROM gradebook_verdict WHERE submission = new.id)
        OR new.occurrence IS NOT NULL AND EXISTS (
            SELECT 1 FROM gradebook_at_risk AS noted WHERE submission IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM gradebook_submission WHERE id = noted.submission));
    INSERT INTO gradebook_verdict (submission) VALUES (new.id);
END;

-- The procedures test this too, but calling one costs as much as the insert itself.
CREATE TRIGGER main.gradebook_submission_spelt AFTER INSERT ON gradebook_submission
WHEN NOT EXISTS (SELECT 1 FROM gradebook_student_spelling WHERE written IS new.student)
    OR NOT EXISTS (SELECT 1 FROM gradebook_puzzle_spelling WHERE written IS new.puzzle)
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
    INSERT INTO gradebook_note_puzzle VALUES (new.puzzle);
END;

CREATE TRIGGER main.gradebook_submission_changed BEFORE UPDATE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be changed');
END;

CREATE TRIGGER main.gradebook_submission_removed BEFORE DELETE ON gradebook_submission
BEGIN
    SELECT RAISE(ABORT, 'gradebook_submission is append-only: a row cannot be deleted');
END;

-- gradebook_active follows gradebook_puzzle -------------------------------------------------------

-- A procedure, as in spellings.sql. It brings one student's active puzzle up to date.
CREATE VIEW main.gradebook_refresh (puzzle, student) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_refresh_puzzle INSTEAD OF INSERT ON gradebook_refresh
BEGIN
    -- Retire the active version, unless the puzzle still matches it.
    DELETE FROM gradebook_active
    WHERE puzzle = new.puzzle AND student = new.student AND NOT EXISTS (
        SELECT 1 FROM gradebook_puzzle AS p, gradebook_version AS v
        WHERE p.rowid = @puzzle_row(new)
            AND v.id = gradebook_active.version AND (p.kind, p.grid, p.k) IS (v.kind, v.grid, v.k));

    -- A puzzle that has no active version gets a new one.
    INSERT INTO gradebook_version (puzzle, student, kind, k, grid)
    SELECT new.puzzle, new.student, p.kind, p.k, p.grid FROM gradebook_puzzle AS p
    WHERE p.rowid = @puzzle_row(new) AND NOT EXISTS (
        SELECT 1 FROM gradebook_active WHERE puzzle = new.puzzle AND student = new.student);
    INSERT INTO gradebook_active (puzzle, student, version)
    SELECT new.puzzle, new.student, last_insert_rowid() WHERE changes() = 1;

    UPDATE gradebook_active SET (assignment, points, void) = (
        SELECT nullif(p.assignment, ''), p.points, p.void FROM gradebook_puzzle AS p
        WHERE p.rowid = @puzzle_row(new))
    WHERE puzzle = new.puzzle AND student = new.student;
END;

-- A procedure: does all that follows when a row of gradebook_puzzle with this key has come or gone.
CREATE VIEW main.gradebook_touch (puzzle, student) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_touching INSTEAD OF INSERT ON gradebook_touch
BEGIN
    INSERT INTO gradebook_note_student SELECT new.student WHERE new.student <> '';
    INSERT INTO gradebook_refresh VALUES (new.puzzle, ifnull(
        (SELECT id FROM gradebook_student_spelling WHERE written = nullif(new.student, '')), ''));

    -- Only the first and the last row with an id can change what a heading means.
    INSERT INTO gradebook_rematch SELECT 'puzzle', new.puzzle
    WHERE (SELECT count(*) FROM (SELECT 1 FROM gradebook_puzzle WHERE id = new.puzzle LIMIT 2)) < 2;
END;

-- Before a write, note the puzzle whose rowid it may take.
CREATE TRIGGER main.gradebook_puzzle_adding BEFORE INSERT ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_at_risk (puzzle, student)
    SELECT id, student FROM gradebook_puzzle WHERE rowid = new.rowid;
END;

CREATE TRIGGER main.gradebook_puzzle_changing BEFORE UPDATE ON gradebook_puzzle
WHEN new.rowid <> old.rowid
BEGIN
    INSERT INTO gradebook_at_risk (puzzle, student)
    SELECT id, student FROM gradebook_puzzle WHERE rowid = new.rowid;
END;

CREATE TRIGGER main.gradebook_puzzle_added AFTER INSERT ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_touch
    SELECT puzzle, student FROM gradebook_at_risk WHERE puzzle IS NOT NULL
    UNION ALL SELECT new.id, new.student;
    DELETE FROM gradebook_at_risk WHERE puzzle IS NOT NULL;
END;

CREATE TRIGGER main.gradebook_puzzle_changed AFTER UPDATE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_touch
    SELECT puzzle, student FROM gradebook_at_risk WHERE puzzle IS NOT NULL
    UNION SELECT old.id, old.student
    UNION SELECT new.id, new.student;
    DELETE FROM gradebook_at_risk WHERE puzzle IS NOT NULL;
END;

CREATE TRIGGER main.gradebook_puzzle_removed AFTER DELETE ON gradebook_puzzle
BEGIN
    INSERT INTO gradebook_touch VALUES (old.id, old.student);
END;

-- Verdicts follow gradebook_active ----------------------------------------------------------------

-- A procedure: erases what was worked out from an active puzzle.
CREATE VIEW main.gradebook_forget (puzzle, student, version) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_forget_results INSTEAD OF INSERT ON gradebook_forget
BEGIN
    DELETE FROM gradebook_mistake WHERE version = new.version;
    DELETE FROM gradebook_solution_only WHERE version = new.version;

    UPDATE gradebook_verdict SET @no_verdict()
    WHERE (version = new.version OR new.student <> '') AND submission IN (
        SELECT s.id FROM gradebook_puzzle_spelling AS what
        CROSS JOIN gradebook_submission AS s ON s.puzzle = what.written
        WHERE new.student = '' AND what.id = new.puzzle
        UNION ALL
        SELECT s.id FROM gradebook_student_spelling AS who
        CROSS JOIN gradebook_puzzle_spelling AS what ON what.id = new.puzzle
        CROSS JOIN gradebook_submission AS s ON s.student = who.written AND s.puzzle = what.written
        WHERE who.id = new.student);
END;

CREATE TRIGGER main.gradebook_active_retired AFTER DELETE ON gradebook_active
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;

CREATE TRIGGER main.gradebook_active_unsolved AFTER UPDATE OF grader ON gradebook_active
WHEN new.grader IS NULL
BEGIN
    INSERT INTO gradebook_forget VALUES (old.puzzle, old.student, old.version);
END;

CREATE TRIGGER main.gradebook_active_solved AFTER UPDATE OF grader ON gradebook_active
WHEN new.grader IS NOT NULL AND @wants_solution(new.assignment)
BEGIN
    INSERT OR IGNORE INTO gradebook_solution_only VALUES (new.version);
END;

-- A row is an active version that was graded under another `accepts` than applies now. The next
-- grading starts it afresh.
CREATE VIEW main.gradebook_outdated (version) AS
SELECT version FROM gradebook_active AS a
WHERE grader IS NOT NULL AND @is_outdated(a);

-- A new personal puzzle takes its student's submissions from everyone's.
CREATE TRIGGER main.gradebook_active_overrides AFTER INSERT ON gradebook_active
WHEN new.student <> ''
BEGIN
    INSERT INTO gradebook_forget VALUES (new.puzzle, new.student, new.version);
END;
