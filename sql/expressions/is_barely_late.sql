-- Whether the work $1 is late by under a minute, and the instructor has not said what grace there is.
($1.ms_late BETWEEN 1 AND 59999 AND NOT EXISTS (
    SELECT 1 FROM gradebook_rule WHERE assignment = $1.assignment AND grace_minutes IS NOT NULL))
