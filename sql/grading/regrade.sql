-- Another release's grader may decide differently, and so may another rule. Those answers and verdicts
-- are stale.
UPDATE main.gradebook_active SET grader = NULL, answer = NULL, error = NULL
WHERE grader < :grader OR grader > :grader;

UPDATE main.gradebook_active SET grader = NULL, answer = NULL, error = NULL
WHERE (puzzle, student) IN (
    SELECT puzzle, student FROM main.gradebook_version WHERE id IN main.gradebook_outdated);
