-- The exercises of :assignment, and whether each differs from another only in case.
SELECT id, has_lookalike FROM (
    SELECT id, assignment, count(*) OVER (PARTITION BY lower(id)) > 1 AS has_lookalike FROM gradebook_exercise_in_use)
WHERE assignment IS :assignment;
