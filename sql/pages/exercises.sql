-- A row is an exercise of an assignment. Its seed stays secret.
SELECT kind, id AS task, true AS counts, points AS possible, time_limit, memory_limit
FROM main.gradebook_exercise_in_use WHERE assignment IS :assignment ORDER BY id;
