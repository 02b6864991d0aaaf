-- Grades a batch of submissions against stored answers. Between batches, others can write.
REPLACE INTO gradebook_verdict (submission, version, grader, verdict, got, hint)
SELECT due.submission, due.version, :grader, g.verdict, g.got, g.hint
FROM (
    SELECT s.id AS submission, s.answer, a.version, a.answer AS expected
    FROM gradebook_verdict AS v
    CROSS JOIN gradebook_submission AS s ON s.id = v.submission
    CROSS JOIN gradebook_active AS a ON a.puzzle = s.puzzle AND a.student = ifnull(
        (SELECT student FROM gradebook_active WHERE puzzle = s.puzzle AND student = s.student), '')
    WHERE v.version IS NULL AND a.grader = :grader
    LIMIT 20000
) AS due
CROSS JOIN gradebook_version AS p ON p.id = due.version
CROSS JOIN puzzle_grade(p.kind, p.grid, p.k, due.answer, due.expected) AS g;

SELECT changes();
