-- A row is one of a student's attempts at a puzzle. The one that counts is first, and then the latest.
SELECT v.kind, v.grid, v.k,
    CASE WHEN work.verdict IN ('correct', 'suboptimal', 'illegal')
        THEN CASE WHEN gradebook_number(s.answer) IS NULL THEN s.answer END
    END AS solution,
    work.submission, s.answer,
    CASE WHEN length(s.answer) > 60 THEN substr(s.answer, 1, 60) || '...' ELSE s.answer END AS name,
    @main.shown_time(work.submitted_at, work.instant) AS time,
    work.verdict, ifnull(work.verdict, '') AS title, work.verdict = 'wrong' AS is_wrong_number,
    CASE WHEN work.verdict <> 'wrong' THEN nullif(work.hint, '') END AS hint,
    CASE work.verdict WHEN 'suboptimal' THEN 100 * (SELECT suboptimal_credit FROM main.gradebook_config) END AS credit_percent,
    @lateness(work), work.merit * work.share AS points, work.worth AS possible
FROM main.gradebook_ranked AS work
CROSS JOIN main.gradebook_submission AS s ON s.id = work.submission
CROSS JOIN main.gradebook_active AS active ON active.puzzle = :task AND active.student = work.owner
CROSS JOIN main.gradebook_version AS v ON v.id = active.version
WHERE work.student = :student AND +work.puzzle = :task
ORDER BY @counting_first(work, submission);
