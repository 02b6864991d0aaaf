-- A row is a known mistake that fits a student's work, in the assignments that the condition $picked takes. It is likely if it
-- explains a program, or gives their wrong number on two puzzles, and on more than any other mistake does.
@suspected(picked) =
(SELECT student, description, puzzles + 2 * programs AS weight,
    programs > 0 OR puzzles > 1 AND count(*) OVER (PARTITION BY student ORDER BY puzzles DESC) = 1 AS is_likely
FROM (
    SELECT student, description, sum(NOT is_program) AS puzzles, sum(is_program) AS programs FROM (
        SELECT t.student, t.puzzle AS task, t.assignment, m.description, false AS is_program
        FROM gradebook_attempt AS t
        CROSS JOIN gradebook_mistake AS m ON m.version = t.version AND m.got = t.got
        WHERE t.verdict = 'wrong'
        UNION
        -- The lines after the first are about one program.
        SELECT student, exercise, assignment, substr(description, 1, @line_end(description) - 1), true
        FROM gradebook_program_attempt WHERE mistake IS NOT NULL)
    WHERE ($picked) AND +student IN (SELECT id FROM gradebook_student)
    GROUP BY student, description))
