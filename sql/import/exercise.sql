-- Imports exercises, in the same way as students.
SELECT printf('lines %d and %d describe the exercise %Q differently', min(line), max(line), id)
FROM main.gradebook_read(:file)
GROUP BY id
HAVING count(DISTINCT printf('%Q%Q%Q%Q%Q%Q', assignment, kind, points, seed, time_limit, memory_limit)) > 1;

SELECT count(DISTINCT id) FROM main.gradebook_read(:file)
WHERE id NOT IN (SELECT id FROM main.gradebook_exercise);

INSERT INTO main.gradebook_exercise (id, assignment, kind, points, seed, time_limit, memory_limit)
SELECT new.id, nullif(coalesce(new.assignment, old.assignment), ''), new.kind,
    ifnull(nullif(coalesce(new.points, old.points), ''), 1), nullif(coalesce(new.seed, old.seed), ''),
    nullif(coalesce(new.time_limit, old.time_limit), ''), nullif(coalesce(new.memory_limit, old.memory_limit), '')
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_exercise AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE
SET assignment = excluded.assignment, kind = excluded.kind, points = excluded.points, seed = excluded.seed,
    time_limit = excluded.time_limit, memory_limit = excluded.memory_limit;
