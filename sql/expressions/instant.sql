-- The moment that a text stands for, as a Julian day number, or NULL if it is no time.
--
-- SQLite would take 46090.5 and 23:59 for dates, and 30 February for 2 March. So a time is trusted
-- only if it starts YYYY-MM-DD HH:MM on a real day. It is tried with the course's offset behind it,
-- which fails exactly when it has a zone of its own.
@instant(time) =
CASE WHEN $time GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][ T][0-9][0-9]:[0-9][0-9]*'
        AND (substr($time, 9, 2) < '29' OR date(substr($time, 1, 10), '+0 days') = substr($time, 1, 10))
    THEN coalesce(
        julianday($time || CASE WHEN (SELECT name FROM gradebook_zone_in_use) IS NULL
            THEN (SELECT zone FROM gradebook_config)
            ELSE (SELECT utc_offset FROM gradebook_zone
                  WHERE name = (SELECT name FROM gradebook_zone_in_use)
                      AND since <= replace($time, ' ', 'T')
                  ORDER BY since DESC LIMIT 1)
        END),
        julianday($time))
END
