-- A row is one of a student's puzzles in an assignment, in the order in which they were added.
SELECT v.kind, v.grid, v.k, NULL AS solution, a.puzzle AS task, @counts(a) AS counts,
    a.points AS possible
FROM main.gradebook_active AS a CROSS JOIN main.gradebook_version AS v ON v.id = a.version
WHERE a.assignment IS :assignment AND a.student IN ('', :student) AND (a.student = :student
    OR NOT EXISTS (SELECT 1 FROM main.gradebook_active WHERE puzzle = a.puzzle AND student = :student))
ORDER BY (SELECT min(rowid) FROM main.gradebook_puzzle WHERE id = a.puzzle AND ifnull(student, '') IN ('', :student));
