-- Notes the columns of a file of assignments or tasks that were not read, for gradebook_attention.
DELETE FROM main.gradebook_unread_column
WHERE what = :what AND id IN (SELECT id FROM main.gradebook_read(:file));

INSERT OR IGNORE INTO main.gradebook_unread_column (what, id, heading)
SELECT :what, id, heading FROM main.gradebook_unread(:file);
