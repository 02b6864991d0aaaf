-- The share of its merit that the work $1 keeps, by how late it is.
CASE WHEN $1.ms_late <= $1.grace_ms THEN 1
    WHEN $1.late_penalty IS NULL THEN 0
    ELSE max(round(1 - $1.late_penalty * @days_begun($1.ms_late), 12), 0)
END
