-- As sql/export/scores.sql, for a file that has not been upgraded.
SELECT student, name, assignment,
    CASE WHEN NOT EXISTS (
        SELECT 1 FROM main.gradebook_attempt
        WHERE student = s.student AND assignment IS s.assignment AND owner IS NOT NULL AND verdict IS NULL)
    THEN points END AS points, possible
FROM main.gradebook_scores AS s;
