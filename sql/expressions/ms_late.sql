-- How many milliseconds after its student's deadline the work $1 came; 0 or less is on time. `terms`
-- is its assignment's row of gradebook_terms. An extension never brings a deadline forward. A time or
-- a deadline that is missing or unreadable makes nobody late.
CASE WHEN $1.instant > terms.due
    THEN CAST(round(86400000 * ($1.instant - max(terms.due, ifnull(
        (SELECT max(ifnull(own.instant, 1e9)) FROM gradebook_own_deadline AS own
         WHERE own.assignment = $1.assignment AND own.student = $1.student), 0)))) AS INTEGER)
    ELSE 0
END
