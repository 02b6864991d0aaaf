-- How many milliseconds after its student's deadline the work $work came; 0 or less is on time. $due
-- is its assignment's deadline. An extension never brings a deadline forward. A time or
-- a deadline that is missing or unreadable makes nobody late.
@ms_late(work, due) =
CASE WHEN $work.instant > $due
    THEN CAST(round(86400000 * ($work.instant - max($due, ifnull(
        (SELECT max(ifnull(own.instant, 1e9)) FROM gradebook_own_deadline AS own
         WHERE own.assignment = $work.assignment AND own.student = $work.student), 0)))) AS INTEGER)
    ELSE 0
END
