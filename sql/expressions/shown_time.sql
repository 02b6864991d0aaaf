-- A stored time, as a page shows it: 2026-03-09 21:45:00 UTC-05:00.
CASE WHEN $1 NOT GLOB '????-??-??T*' THEN nullif($1, '')
    WHEN $1 GLOB '*[-+]??:??' THEN replace(substr($1, 1, length($1) - 6), 'T', ' ') || ' UTC' || substr($1, -6)
    ELSE replace(replace($1, 'T', ' '), 'Z', ' UTC')
END
