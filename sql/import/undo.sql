-- Withdraws the submissions of :upload, and restores those that they superseded.
SELECT CASE WHEN count(*) = 0 THEN printf('gradebook_upload has no row %d', :upload)
    WHEN max(what) <> 'submission'
        THEN printf('upload %d is of %ss, and only submissions can be undone; ', :upload, max(what))
            || 'edit those rows, or import a corrected file'
    END
FROM main.gradebook_upload WHERE id = :upload;

INSERT OR IGNORE INTO main.gradebook_withdrawal (submission, reason)
SELECT submission, @undone_reason(:upload) FROM main.gradebook_origin WHERE upload = :upload;
SELECT changes();

DELETE FROM main.gradebook_withdrawal WHERE reason IN (
    SELECT @superseded_reason(submission) FROM main.gradebook_withdrawal
    WHERE reason = @undone_reason(:upload));

-- Those that were superseded must not come back if their successors are undone too.
UPDATE main.gradebook_withdrawal SET reason = @undone_reason(:upload)
WHERE reason GLOB @superseded_reason('*')
    AND submission IN (SELECT submission FROM main.gradebook_origin WHERE upload = :upload);
