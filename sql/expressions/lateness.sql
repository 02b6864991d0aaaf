-- Columns for a student's page: how late the work $work is, or NULL, and what that costs.
@lateness(work) =
CASE WHEN $work.late THEN $work.ms_late END AS ms_late, @days_begun($work.ms_late) AS late_day, 100 * $work.share AS percent_kept
