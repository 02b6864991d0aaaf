-- A stored time, as a page shows it.
CASE WHEN $1 GLOB '????-??-??T*' THEN replace(replace($1, 'T', ' '), 'Z', ' UTC') ELSE nullif($1, '') END
