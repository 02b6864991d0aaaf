-- Whether the work $work is late by under a minute, and the instructor has not said what grace there is.
@is_barely_late(work) =
($work.ms_late BETWEEN 1 AND 59999 AND NOT EXISTS (
    SELECT 1 FROM gradebook_rule WHERE assignment = $work.assignment AND grace_minutes IS NOT NULL))
