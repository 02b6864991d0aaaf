-- A row is a finding or a known mistake that fits a student's attempt that counts, in the assignments that the condition $picked takes. It is likely if it
-- explains a program, or gives their wrong number on two puzzles, and on more than any other mistake does.
@suspected(picked) =
(SELECT student, description, puzzles + 2 * programs AS weight,
    programs > 0 OR puzzles > 1 AND count(*) OVER (PARTITION BY student ORDER BY puzzles DESC) = 1 AS is_likely
FROM (
    SELECT student, description, sum(NOT is_program) AS puzzles, sum(is_program) AS programs FROM (
        SELECT t.student, t.task, t.assignment, m.description, false AS is_program
        FROM (
            SELECT student, puzzle AS task, assignment, version, got, verdict,
                row_number() OVER (PARTITION BY student, puzzle ORDER BY @counting_first(work, submission)) AS place
            FROM gradebook_ranked AS work) AS t
        CROSS JOIN gradebook_mistake AS m ON m.version = t.version AND m.got = t.got
        WHERE t.verdict = 'wrong' AND place = 1
        UNION
        -- In a verdict of an earlier format, the lines after the first are about one program.
        SELECT t.student, t.exercise, t.assignment, substr(description, 1, @line_end(description) - 1), true
        FROM gradebook_program_score CROSS JOIN gradebook_program_attempt AS t USING (program)
        LEFT JOIN gradebook_program_story USING (program) WHERE ifnull(mistake, family) IS NOT NULL)
    WHERE ($picked) AND +student IN (SELECT id FROM gradebook_student)
    GROUP BY student, description))
