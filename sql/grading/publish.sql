INSERT INTO main.gradebook_snapshot (snapshot, published_at, student, name, assignment, points, possible)
SELECT (SELECT ifnull(max(snapshot), 0) + 1 FROM main.gradebook_snapshot),
    strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), student, name, assignment, points, possible
FROM main.gradebook_scores AS s WHERE NOT @main.is_not_due(s);

SELECT changes();
