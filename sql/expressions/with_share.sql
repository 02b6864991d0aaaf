-- The table $work, from @with_lateness, with whether each row is late, and the share of its points that
-- it keeps.
@with_share(work) =
(SELECT *, ms_late > grace_ms AS late,
    CASE WHEN ms_late <= grace_ms THEN 1
        WHEN late_penalty IS NULL THEN 0
        ELSE max(round(1 - late_penalty * @days_begun(ms_late), 12), 0)
    END AS share
FROM $work)
