-- A row is an exercise of an assignment. Its seed stays secret.
SELECT kind, id AS task, true AS counts, points AS possible, round(1000 * time_limit) AS cpu_ms, 1024 * memory_limit AS memory_kb
FROM main.gradebook_exercise_in_use WHERE assignment IS :assignment ORDER BY id;
