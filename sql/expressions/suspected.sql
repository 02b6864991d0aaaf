-- A row is a known mistake that fits a student's work, in the assignments that the condition $picked takes. `weight` is the count
-- of puzzles on which it gives their wrong number, and a program that it explains counts as two.
@suspected(picked) =
(SELECT student, description, sum(weight) AS weight FROM (
    SELECT DISTINCT t.student, t.puzzle AS task, t.assignment, m.description, 1 AS weight
    FROM gradebook_attempt AS t
    CROSS JOIN gradebook_mistake AS m ON m.version = t.version AND m.got = t.got
    WHERE t.verdict = 'wrong'
    UNION
    -- The lines after the first are about one program.
    SELECT student, exercise, assignment, substr(description, 1, @line_end(description) - 1), 2
    FROM gradebook_program_attempt WHERE mistake IS NOT NULL)
WHERE ($picked) AND +student IN (SELECT id FROM gradebook_student)
GROUP BY student, description)
