-- The assignments that have tasks. A folder named after one must differ, in any case, from those of the others and
-- from a student's page. The last column says why its answers are held back, or is NULL.
SELECT t.assignment, has_lookalike OR lower(t.assignment) IN (SELECT lower(id) || '.html' FROM gradebook_student),
    CASE WHEN NOT @is_held_back(t.assignment) THEN NULL
        WHEN closing IS NULL THEN 'it has no deadline'
        WHEN closing < @now_for(t.assignment) THEN 'late work still earns points'
        WHEN closing < 1e9 THEN 'it can be handed in until ' || @shown_time('', t.closing)
        ELSE 'it can be handed in until an unreadable date'
    END
FROM (
    SELECT assignment, count(*) OVER (PARTITION BY lower(assignment)) > 1 AS has_lookalike,
        @closes_at(tasks.assignment, gradebook_own_deadline) AS closing
    FROM (SELECT assignment FROM gradebook_active UNION SELECT assignment FROM gradebook_exercise_in_use) AS tasks) AS t;
