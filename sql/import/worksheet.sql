-- Keeps the times of a roster that is Moodle's grading worksheet.
REPLACE INTO main.gradebook_worksheet (participant, submitted_at)
SELECT system_id, last_modified FROM main.gradebook_read(:file) WHERE system_id <> '' AND last_modified <> '';
