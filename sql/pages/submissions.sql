-- A row is one of a student's attempts at a puzzle. The one that counts is first, and then the latest.
WITH score AS (
    SELECT submission, points FROM main.gradebook_task_score WHERE student = :student AND puzzle = :task)
SELECT v.kind, v.grid, v.k,
    CASE WHEN t.verdict IN ('correct', 'suboptimal', 'illegal')
        THEN CASE WHEN gradebook_number(s.answer) IS NULL THEN s.answer END
    END AS solution,
    s.answer,
    CASE WHEN length(s.answer) > 60 THEN substr(s.answer, 1, 60) || '...' ELSE s.answer END AS excerpt,
    @shown_time(t.submitted_at) AS time,
    ifnull(t.verdict, 'not graded yet') AS verdict, @tone(t.verdict) AS tone, t.hint,
    CASE t.verdict WHEN 'suboptimal' THEN printf('That earns %.6g%% of the points.',
        100 * (SELECT suboptimal_credit FROM main.gradebook_config))
    END AS credit,
    @lateness_in_words(t) AS lateness, ifnull((SELECT points FROM score), 0) AS task_points
FROM main.gradebook_earning AS t
CROSS JOIN main.gradebook_submission AS s ON s.id = t.submission
CROSS JOIN main.gradebook_active AS a ON a.puzzle = :task AND a.student = t.owner
CROSS JOIN main.gradebook_version AS v ON v.id = a.version
WHERE t.student = :student AND t.puzzle = :task
ORDER BY t.submission IS NOT (SELECT submission FROM score), t.instant DESC, t.submission DESC;
