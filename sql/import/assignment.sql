-- Imports assignments, in the same way as students.
SELECT printf('lines %d and %d describe the assignment %Q differently', min(line), max(line), id)
FROM main.gradebook_read(:file)
GROUP BY id HAVING count(DISTINCT quote(due_at) || quote(policy)) > 1;

SELECT count(DISTINCT id)
FROM main.gradebook_read(:file)
WHERE id NOT IN (SELECT id FROM main.gradebook_assignment);

INSERT INTO main.gradebook_assignment (id, due_at, policy)
SELECT new.id, nullif(coalesce(new.due_at, old.due_at), ''),
    ifnull(nullif(coalesce(new.policy, old.policy), ''), 'best')
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_assignment AS old ON old.id = new.id
WHERE true ON CONFLICT (id) DO UPDATE SET due_at = excluded.due_at, policy = excluded.policy;
