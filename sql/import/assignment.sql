-- Imports assignments, in the same way as students.
SELECT printf('lines %d and %d describe the assignment %Q differently', min(line), max(line), id)
FROM main.gradebook_read(:file)
GROUP BY id
HAVING count(DISTINCT printf('%Q%Q%Q%Q%Q', due_at, policy, grace_minutes, late_penalty, accepts)) > 1;

-- A row that is typed to change an assignment must not make another, through a slip in its id.
SELECT printf('there is no assignment %Q; to add it, give its due_at, which may be blank', id) FROM main.gradebook_read(:file)
WHERE :is_typed AND due_at IS NULL AND id NOT IN (
    SELECT id FROM main.gradebook_assignment
    UNION ALL SELECT assignment FROM main.gradebook_common_total WHERE assignment IS NOT NULL);

SELECT count(DISTINCT id)
FROM main.gradebook_read(:file)
WHERE id NOT IN (SELECT id FROM main.gradebook_assignment);

INSERT INTO main.gradebook_assignment (id, due_at, policy)
SELECT new.id, nullif(coalesce(new.due_at, old.due_at), ''),
    ifnull(nullif(coalesce(new.policy, old.policy), ''), 'best')
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_assignment AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE SET due_at = excluded.due_at, policy = excluded.policy;

INSERT INTO main.gradebook_rule (assignment, grace_minutes, late_penalty, accepts)
SELECT new.id, nullif(coalesce(new.grace_minutes, old.grace_minutes), ''),
    nullif(coalesce(new.late_penalty, old.late_penalty), ''),
    nullif(coalesce(new.accepts, old.accepts), '')
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_rule AS old ON old.assignment = new.id
WHERE old.assignment IS NOT NULL
    OR printf('%s%s%s', new.grace_minutes, new.late_penalty, new.accepts) <> ''
ON CONFLICT (assignment) DO UPDATE
SET grace_minutes = excluded.grace_minutes, late_penalty = excluded.late_penalty,
    accepts = excluded.accepts;
