-- The ten tasks that the smallest share of those who tried have solved. Personal puzzles with one id
-- count as one.
SELECT task, assignment, count(DISTINCT student) AS tried, count(DISTINCT solver) AS solved,
    round(100.0 * count(DISTINCT solver) / count(DISTINCT student)) AS percent
FROM (
    SELECT *, CASE verdict WHEN 'correct' THEN student END AS solver FROM (
        SELECT puzzle AS task, assignment, student, verdict FROM main.gradebook_attempt WHERE worth > 0
        UNION ALL
        SELECT exercise || ' (program)', assignment, student, verdict FROM main.gradebook_program_attempt))
WHERE verdict <> 'judge_error' AND (:is_whole_course OR assignment = :assignment)
    AND +student IN (SELECT id FROM main.gradebook_student)
GROUP BY task, assignment ORDER BY percent, tried DESC, task LIMIT 10;
