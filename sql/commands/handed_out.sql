-- The assignments that have tasks, or just :assignment; and whether each differs from another only in case.
SELECT * FROM (
    SELECT assignment, count(*) OVER (PARTITION BY lower(assignment)) > 1 FROM (
        SELECT assignment FROM gradebook_active UNION SELECT assignment FROM gradebook_exercise_in_use))
WHERE :assignment IS NULL OR assignment = :assignment;
