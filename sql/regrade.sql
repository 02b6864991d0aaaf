-- Another release's grader may decide differently, so its answers and verdicts are stale.
UPDATE main.gradebook_active SET grader = NULL, answer = NULL, error = NULL
WHERE grader < :grader OR grader > :grader;
