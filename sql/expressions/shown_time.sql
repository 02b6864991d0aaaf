-- A stored time, as a page shows it: 2026-03-09 21:45:00 UTC-05:00.
@shown_time(time) =
CASE WHEN $time NOT GLOB '????-??-??T*' THEN nullif($time, '')
    WHEN $time GLOB '*[-+]??:??' THEN replace(substr($time, 1, length($time) - 6), 'T', ' ') || ' UTC' || substr($time, -6)
    ELSE replace(replace($time, 'T', ' '), 'Z', ' UTC')
END
