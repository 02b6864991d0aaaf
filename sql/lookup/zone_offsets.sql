-- The offsets that the course's zone has had since the start of 2020.
SELECT DISTINCT utc_offset FROM main.gradebook_zone AS z
WHERE name = (SELECT name FROM main.gradebook_zone_in_use)
    AND since >= (SELECT max(since) FROM main.gradebook_zone WHERE name = z.name AND since < '2020');
