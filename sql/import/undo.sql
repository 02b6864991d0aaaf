-- Withdraws the submissions of :upload, and restores those that they superseded.
SELECT CASE WHEN count(*) = 0 THEN printf('gradebook_upload has no row %d', :upload)
    WHEN max(what) <> 'submission'
        THEN printf('upload %d is of %s, and only submissions can be undone; ', :upload,
            CASE max(what) WHEN 'alias' THEN 'aliases' ELSE max(what) || 's' END)
            || 'edit those rows, or import a corrected file'
    END
FROM main.gradebook_upload WHERE id = :upload;

SELECT count(*) FROM main.gradebook_origin
WHERE upload = :upload AND submission NOT IN (SELECT submission FROM main.gradebook_withdrawal);

-- Restore what its standing rows superseded. And let go of its own rows that were superseded: they
-- are withdrawn as undone below, so that they do not come back if their successors are undone too.
WITH own AS (SELECT submission FROM main.gradebook_origin WHERE upload = :upload)
DELETE FROM main.gradebook_withdrawal WHERE submission IN (
    SELECT submission FROM main.gradebook_withdrawal_cause
    WHERE cause = 'superseded' AND (submission IN own
        OR by_id IN own AND by_id NOT IN (SELECT submission FROM main.gradebook_withdrawal)));

INSERT INTO main.gradebook_withdraw
SELECT submission, 'undone', :upload FROM main.gradebook_origin WHERE upload = :upload;
