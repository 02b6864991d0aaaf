-- Triggers that keep each written id matched to the student or the puzzle that it means, so that the
-- order of imports never matters.
--
-- SQL has no procedures. An empty view with an INSTEAD OF trigger serves as one, and an INSERT calls it.

-- Makes sure that a written student has a spelling.
CREATE VIEW main.gradebook_note_student (written) AS SELECT NULL WHERE 0;
CREATE TRIGGER main.gradebook_noting_student INSTEAD OF INSERT ON gradebook_note_student
WHEN NOT EXISTS (SELECT 1 FROM gradebook_student_spelling WHERE written IS new.written)
BEGIN
    INSERT INTO gradebook_student_spelling (written, id, folded)
    VALUES (new.written, @student_meant(new.written), @fold(new.written));
END;

-- The same for a puzzle.
CREATE VIEW main.gradebook_note_puzzle (written) AS SELECT NULL WHERE 0;
CREATE TRIGGER main.gradebook_noting_puzzle INSTEAD OF INSERT ON gradebook_note_puzzle
WHEN NOT EXISTS (SELECT 1 FROM gradebook_puzzle_spelling WHERE written IS new.written)
BEGIN
    INSERT INTO gradebook_puzzle_spelling (written, id, folded)
    VALUES (new.written, @puzzle_meant(new.written), @fold(new.written));
END;

-- Matches again each spelling that a name could affect. `what` is as in gradebook_alias.
CREATE VIEW main.gradebook_rematch (what, name) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_rematching INSTEAD OF INSERT ON gradebook_rematch
BEGIN
    UPDATE gradebook_student_spelling SET id = @student_meant(gradebook_student_spelling.written)
    WHERE new.what = 'student' AND folded IS @fold(new.name);

    UPDATE gradebook_puzzle_spelling SET id = @puzzle_meant(gradebook_puzzle_spelling.written)
    WHERE new.what <> 'student'
        AND (folded IS @fold(new.name) OR instr(lower(written), lower(new.name)));
END;

CREATE TRIGGER main.gradebook_student_added AFTER INSERT ON gradebook_student
BEGIN
    INSERT INTO gradebook_rematch VALUES ('student', new.id);
END;

CREATE TRIGGER main.gradebook_student_changed AFTER UPDATE OF id ON gradebook_student
BEGIN
    INSERT INTO gradebook_rematch VALUES ('student', old.id);
    INSERT INTO gradebook_rematch VALUES ('student', new.id);
END;

CREATE TRIGGER main.gradebook_student_removed AFTER DELETE ON gradebook_student
BEGIN
    INSERT INTO gradebook_rematch VALUES ('student', old.id);
    DELETE FROM gradebook_absence WHERE student = old.id;
END;

CREATE TRIGGER main.gradebook_alias_added AFTER INSERT ON gradebook_alias
BEGIN
    INSERT INTO gradebook_rematch VALUES (new.what, new.alias);
END;

CREATE TRIGGER main.gradebook_alias_changed AFTER UPDATE ON gradebook_alias
BEGIN
    INSERT INTO gradebook_rematch VALUES (old.what, old.alias);
    INSERT INTO gradebook_rematch VALUES (new.what, new.alias);
END;

CREATE TRIGGER main.gradebook_alias_removed AFTER DELETE ON gradebook_alias
BEGIN
    INSERT INTO gradebook_rematch VALUES (old.what, old.alias);
END;

CREATE TRIGGER main.gradebook_extension_added AFTER INSERT ON gradebook_extension
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
END;

CREATE TRIGGER main.gradebook_extension_changed AFTER UPDATE OF student ON gradebook_extension
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
END;

CREATE TRIGGER main.gradebook_excuse_added AFTER INSERT ON gradebook_excuse
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
END;

CREATE TRIGGER main.gradebook_excuse_changed AFTER UPDATE OF student ON gradebook_excuse
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
END;

-- When a spelling comes to mean someone else, personal puzzles move with it. A verdict is erased only
-- if another puzzle now applies.
CREATE TRIGGER main.gradebook_student_rematched AFTER UPDATE OF id ON gradebook_student_spelling
WHEN old.id IS NOT new.id
BEGIN
    INSERT INTO gradebook_refresh
    SELECT id, old.id FROM gradebook_puzzle WHERE student = new.written AND student <> '';
    INSERT INTO gradebook_refresh
    SELECT id, new.id FROM gradebook_puzzle WHERE student = new.written AND student <> '';

    UPDATE gradebook_verdict SET @no_verdict()
    WHERE submission IN (SELECT id FROM gradebook_submission WHERE student = new.written)
        AND @is_stale(gradebook_verdict);
END;

CREATE TRIGGER main.gradebook_puzzle_rematched AFTER UPDATE OF id ON gradebook_puzzle_spelling
WHEN old.id IS NOT new.id
BEGIN
    UPDATE gradebook_verdict SET @no_verdict()
    WHERE submission IN (SELECT id FROM gradebook_submission WHERE puzzle = new.written)
        AND @is_stale(gradebook_verdict);
END;
