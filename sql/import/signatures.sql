-- Keeps what else each row says of its sender, for gradebook_attention to compare with the roster.
INSERT OR IGNORE INTO main.gradebook_signature (student, signed, written_at)
SELECT student, CASE n WHEN 1 THEN username WHEN 2 THEN email WHEN 3 THEN system_id ELSE name END AS signed, written_at
FROM (SELECT DISTINCT student, username, email, system_id, name, written_at FROM main.gradebook_read(:file))
CROSS JOIN (SELECT 1 AS n UNION ALL SELECT 2 UNION ALL SELECT 3 UNION ALL SELECT 4)
WHERE signed NOT IN ('', student);
