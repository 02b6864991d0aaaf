-- Withdrawals, and who made them. Their reasons are only for people to read.

-- A procedure, as in spellings.sql: withdraws a submission for an import or an undo, unless it is
-- withdrawn already.
CREATE VIEW main.gradebook_withdraw (submission, cause, by_id) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_withdrawing INSTEAD OF INSERT ON gradebook_withdraw
WHEN new.submission NOT IN (SELECT submission FROM gradebook_withdrawal)
BEGIN
    INSERT INTO gradebook_withdrawal (submission, reason)
    VALUES (new.submission, printf(CASE new.cause
        WHEN 'undone' THEN 'upload %d was undone' ELSE 'superseded by submission %d' END, new.by_id));
    INSERT INTO gradebook_withdrawal_cause VALUES (new.submission, new.cause, new.by_id);
END;

-- A mistyped number would lie in wait for later work. And a withdrawal that replaces an import's is
-- the instructor's.
CREATE TRIGGER main.gradebook_withdrawal_added AFTER INSERT ON gradebook_withdrawal
BEGIN
    SELECT RAISE(ABORT, 'gradebook_withdrawal: no submission has that id')
    WHERE NOT EXISTS (SELECT 1 FROM gradebook_submission WHERE id = new.submission);
    DELETE FROM gradebook_withdrawal_cause WHERE submission = new.submission;
END;

CREATE TRIGGER main.gradebook_withdrawal_removed AFTER DELETE ON gradebook_withdrawal
BEGIN
    DELETE FROM gradebook_withdrawal_cause WHERE submission = old.submission;
END;

CREATE TRIGGER main.gradebook_program_withdrawal_added AFTER INSERT ON gradebook_program_withdrawal
BEGIN
    SELECT RAISE(ABORT, 'gradebook_program_withdrawal: no program has that id')
    WHERE NOT EXISTS (SELECT 1 FROM gradebook_program WHERE id = new.program);
    DELETE FROM gradebook_program_successor WHERE program = new.program;
END;

CREATE TRIGGER main.gradebook_program_withdrawal_removed AFTER DELETE ON gradebook_program_withdrawal
BEGIN
    DELETE FROM gradebook_program_successor WHERE program = old.program;
END;
