-- The table $work, of submissions or of programs, with its assignments' terms, and how many
-- milliseconds after its student's deadline each row came; 0 or less is on time. An extension never
-- brings a deadline forward. A time or a deadline that is missing or unreadable makes nobody late.
@with_lateness(work) =
(SELECT work.*,
    CASE WHEN work.instant > terms.due
        THEN CAST(round(86400000 * (work.instant - max(terms.due, ifnull(
            (SELECT max(ifnull(own.instant, 1e9)) FROM gradebook_own_deadline AS own
             WHERE own.assignment = work.assignment AND own.student = work.student), 0)))) AS INTEGER)
        ELSE 0
    END AS ms_late,
    ifnull(terms.grace_ms, 0) AS grace_ms, terms.late_penalty
FROM $work AS work LEFT JOIN gradebook_terms AS terms ON terms.assignment = work.assignment)
