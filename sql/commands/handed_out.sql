-- The assignments that have tasks, or just :assignment. A folder named after one must differ, in any case, from those of
-- the others and from a student's page. `closes` is NULL if it has no deadline.
SELECT t.assignment, has_lookalike OR lower(t.assignment) IN (SELECT lower(id) || '.html' FROM gradebook_student),
    @is_held_back(t.assignment), CASE WHEN closing < 1e9 THEN @shown_time('', t.closing) WHEN closing THEN 'an unreadable date' END AS closes,
    EXISTS (SELECT 1 FROM gradebook_rule WHERE assignment = t.assignment
        AND late_penalty * @days_begun(CAST(86400000 * (julianday('now') - t.closing) AS INTEGER)) < 1) AS takes_late_work
FROM (
    SELECT assignment, count(*) OVER (PARTITION BY lower(assignment)) > 1 AS has_lookalike,
        @closes_at(tasks.assignment, gradebook_own_deadline) AS closing
    FROM (SELECT assignment FROM gradebook_active UNION SELECT assignment FROM gradebook_exercise_in_use) AS tasks) AS t
WHERE :assignment IS NULL OR t.assignment = :assignment;
