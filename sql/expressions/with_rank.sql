-- The table $work, which has points, with each row's rank under its assignment's policy. Of a student's
-- work on one task that keeps a share of its points, the row of the highest rank decides the score. The
-- column $id breaks a tie in time.
@with_rank(work, id) =
(SELECT work.*, a.policy,
    CASE a.policy WHEN 'last' THEN printf('%016d%020d', round(work.instant * 86400000), work.$id)
        ELSE work.points
    END AS policy_rank
FROM $work AS work LEFT JOIN gradebook_assignment AS a ON a.id = work.assignment)
