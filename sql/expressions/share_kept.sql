-- The share of its merit that the work $work keeps, by how late it is.
@share_kept(work) =
CASE WHEN $work.ms_late <= $work.grace_ms THEN 1
    WHEN $work.late_penalty IS NULL THEN 0
    ELSE max(round(1 - $work.late_penalty * @days_begun($work.ms_late), 12), 0)
END
