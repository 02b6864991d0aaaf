-- The ten known mistakes that fit the most students. `weight` is the count of puzzles on which one gives
-- a student's wrong number, and a program that it explains counts as two.
SELECT mistake, max(description) AS description, sum(weight > 1) AS likely, sum(weight = 1) AS possible
FROM (
    SELECT mistake, max(description) AS description, sum(weight) AS weight FROM (
        SELECT DISTINCT t.student, t.puzzle AS task, t.assignment, m.mistake, m.description, 1 AS weight
        FROM main.gradebook_attempt AS t
        CROSS JOIN main.gradebook_mistake AS m ON m.version = t.version AND m.got = t.got
        WHERE t.verdict = 'wrong'
        UNION ALL
        -- The lines after the first are about one program.
        SELECT student, exercise, assignment, mistake,
            substr(description, 1, instr(description || char(10), char(10)) - 1), 2
        FROM main.gradebook_program_attempt
        WHERE mistake IS NOT NULL)
    WHERE (:is_whole_course OR assignment = :assignment)
        AND +student IN (SELECT id FROM main.gradebook_student)
    GROUP BY student, mistake)
GROUP BY mistake ORDER BY likely DESC, possible DESC, mistake LIMIT 10;
