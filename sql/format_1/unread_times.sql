-- The imported times that format 1 could not read. This release reads them again.
SELECT s.id, s.written_at FROM main.gradebook_submission AS s
CROSS JOIN main.gradebook_time_as_read AS t ON t.submission = s.id
WHERE s.submitted_at = s.written_at AND t.instant IS NULL
    AND s.id NOT IN (SELECT submission FROM main.gradebook_reread_time);
