-- The query that exports :name. The gradebook's own views come first, so 'results' always means
-- gradebook_results.
SELECT printf('SELECT * FROM %s."%w"', schema, name) FROM (
    SELECT 'main' AS schema, type, name FROM main.sqlite_master
    UNION ALL
    SELECT 'temp', type, name FROM sqlite_temp_master)
WHERE type IN ('table', 'view') AND name COLLATE NOCASE IN ('gradebook_' || :name, :name)
ORDER BY name NOT LIKE 'gradebook\_%' ESCAPE '\', schema
LIMIT 1;
