-- The table $work, which has points and is_repeat, with each row's rank under its assignment's policy. Of a
-- student's work on one task that keeps a share of its points, the row of the highest rank decides the score.
-- The column $id breaks a tie in time. Under 'last', late work that only repeats the work before it comes
-- lowest, so that it takes no penalty on what was there in time.
@with_rank(work, id) =
(SELECT work.*, a.policy,
    CASE WHEN a.policy IS NOT 'last' THEN work.points
        WHEN work.late_penalty > 0 AND work.late AND work.is_repeat THEN ''
        ELSE printf('%016d%020d', round(work.instant * 86400000), work.$id)
    END AS policy_rank
FROM $work AS work LEFT JOIN gradebook_assignment AS a ON a.id = work.assignment)
