-- Imports submissions, once ext/gradebook/pairing.c has decided what becomes of each.
INSERT INTO main.gradebook_submission (student, puzzle, answer, submitted_at, written_at, occurrence)
SELECT student, puzzle, answer, nullif(submitted_at, ''), written_at, occurrence
FROM main.gradebook_read(:file) WHERE occurrence > 0;

-- Record which upload brought each submission: the rows just inserted, which have the highest ids, and
-- the withdrawn ones that this file restores.
REPLACE INTO main.gradebook_origin (submission, upload)
SELECT id, :upload FROM main.gradebook_submission
WHERE id > (SELECT max(id) FROM main.gradebook_submission) - changes()
UNION ALL
SELECT new_id, :upload FROM main.gradebook_corrections(:file) WHERE is_revived;
SELECT changes();

DELETE FROM main.gradebook_withdrawal
WHERE submission IN (SELECT new_id FROM main.gradebook_corrections(:file) WHERE is_revived);

-- A row that the instructor has withdrawn stays so when its time is corrected.
INSERT OR IGNORE INTO main.gradebook_withdrawal (submission, reason)
SELECT c.new_id, w.reason FROM main.gradebook_corrections(:file) AS c
CROSS JOIN main.gradebook_withdrawal AS w ON w.submission = c.old_id;

UPDATE main.gradebook_upload SET superseded = (
    SELECT count(old_id) FROM main.gradebook_corrections(:file)
    WHERE old_id NOT IN (SELECT submission FROM main.gradebook_withdrawal))
WHERE id = :upload;
INSERT INTO main.gradebook_withdraw
SELECT old_id, 'superseded', new_id FROM main.gradebook_corrections(:file) WHERE old_id IS NOT NULL;

-- If the heading of the times was not understood, they were taken for answers to an unknown puzzle.
INSERT INTO main.gradebook_withdraw
SELECT stray.id, 'superseded', new.id FROM main.gradebook_corrections(:file) AS c
CROSS JOIN main.gradebook_submission AS old ON old.id = c.old_id AND old.written_at = ''
CROSS JOIN main.gradebook_submission AS new ON new.id = c.new_id
CROSS JOIN main.gradebook_submission AS stray
    ON stray.written_at = '' AND stray.student = old.student AND trim(stray.answer) = new.written_at
WHERE stray.occurrence IS NOT NULL;
