-- The exercises that have programs to judge.
SELECT id, kind, seed, setup, CAST(round(1000 * time_limit) AS INTEGER), 1024 * memory_limit,
    id IN (SELECT exercise FROM gradebook_weight)
FROM gradebook_exercise_in_use
WHERE (:assignment IS NULL OR assignment = :assignment)
    AND setup IN (SELECT setup FROM gradebook_program_attempt AS t WHERE @is_due(t, :judge)) ORDER BY id;
