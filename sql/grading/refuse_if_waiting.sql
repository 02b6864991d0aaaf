-- Fails if a grade for :assignment is not known yet; if that is NULL, for any.
SELECT printf('%Q has work that waits for %s', ifnull(assignment, 'puzzles'), grader)
FROM @main.waiting_grades() WHERE :assignment IS NULL OR assignment = :assignment;
