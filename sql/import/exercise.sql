-- Imports exercises, in the same way as students.
SELECT printf('lines %d and %d describe the exercise %Q differently', min(line), max(line), id)
FROM main.gradebook_read(:file)
GROUP BY id
HAVING count(DISTINCT printf('%Q%Q%Q%Q%Q%Q%Q%Q%Q%Q',
    due_at, assignment, kind, points, seed, time_limit, memory_limit, basics, traps, speed)) > 1;

SELECT printf('line %d: the weights of %Q are all 0; leave them blank for all or nothing', line, id)
FROM @main.weights_given(:file) WHERE NOT is_blank AND basics + traps + speed = 0;

SELECT printf('line %d: the exercise %Q is new, so it needs a kind', line, id) FROM main.gradebook_read(:file)
WHERE kind IS NULL AND id NOT IN (SELECT id FROM main.gradebook_exercise);

SELECT count(DISTINCT id) FROM main.gradebook_read(:file)
WHERE id NOT IN (SELECT id FROM main.gradebook_exercise);

INSERT INTO main.gradebook_exercise (id, assignment, kind, points, seed, time_limit, memory_limit)
SELECT new.id, coalesce(nullif(coalesce(new.assignment, old.assignment), ''), CASE WHEN new.due_at <> '' THEN new.id END),
    ifnull(new.kind, old.kind),
    ifnull(nullif(coalesce(new.points, old.points), ''), 1), coalesce(nullif(new.seed, ''), old.seed),
    nullif(coalesce(new.time_limit, old.time_limit), ''), nullif(coalesce(new.memory_limit, old.memory_limit), '')
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_exercise AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE
SET assignment = excluded.assignment, kind = excluded.kind, points = excluded.points, seed = excluded.seed,
    time_limit = excluded.time_limit, memory_limit = excluded.memory_limit;

-- A deadline is its assignment's, which is made for it. It may not move that of a task which the file does not name.
SELECT printf('lines %d and %d give the assignment %Q different deadlines', min(line), max(line), e.assignment)
FROM main.gradebook_read(:file) AS r CROSS JOIN main.gradebook_exercise AS e ON e.id = r.id
WHERE r.due_at <> '' GROUP BY e.assignment HAVING min(r.due_at) <> max(r.due_at);

SELECT printf('line %d: other tasks share the deadline of %Q, so give it to that assignment', line, a.id)
FROM main.gradebook_read(:file) AS r CROSS JOIN main.gradebook_exercise AS e ON e.id = r.id
CROSS JOIN main.gradebook_assignment AS a ON a.id = e.assignment
WHERE r.due_at <> '' AND r.due_at <> a.due_at AND a.id IN (
    SELECT assignment FROM main.gradebook_puzzle
    UNION ALL SELECT assignment FROM main.gradebook_exercise
    WHERE id NOT IN (SELECT id FROM main.gradebook_read(:file) WHERE due_at <> ''));

INSERT INTO main.gradebook_assignment (id, due_at)
SELECT e.assignment, r.due_at FROM main.gradebook_read(:file) AS r CROSS JOIN main.gradebook_exercise AS e ON e.id = r.id
WHERE r.due_at <> '' ON CONFLICT (id) DO UPDATE SET due_at = excluded.due_at;

DELETE FROM main.gradebook_weight
WHERE exercise IN (SELECT id FROM @main.weights_given(:file) WHERE basics + traps + speed = 0);

REPLACE INTO main.gradebook_weight
SELECT id, basics, traps, speed FROM @main.weights_given(:file) WHERE basics + traps + speed > 0;
