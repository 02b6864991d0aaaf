-- Grades a batch of submissions against stored answers. Between batches, others can write.
WITH due AS (
    SELECT m.submission, m.version, m.answer, m.expected,
        CASE WHEN m.expected IS NOT NULL THEN gradebook_number(m.answer) END AS number
    FROM main.gradebook_verdict AS v
    CROSS JOIN main.gradebook_match AS m ON m.submission = v.submission
    WHERE v.version IS NULL AND +m.grader = :grader
    LIMIT 20000)
REPLACE INTO main.gradebook_verdict (submission, version, grader, verdict, got, hint)

-- A number needs no grid. Where a solution is wanted, only a right -1 will do, since that has none.
SELECT submission, version, :grader,
    CASE WHEN is_refused THEN 'malformed' WHEN number = expected THEN 'correct' ELSE 'wrong' END,
    number,
    CASE WHEN is_refused THEN 'a number is not enough here; send a solution, or -1 if there is none'
        WHEN number <> expected THEN :wrong_hint
    END
FROM (
    SELECT *, version IN main.gradebook_solution_only AND NOT (number = -1 AND expected = -1) AS is_refused
    FROM due WHERE number IS NOT NULL)
UNION ALL
SELECT due.submission, due.version, :grader, g.verdict, g.got, g.hint
FROM due
CROSS JOIN main.gradebook_version AS p ON p.id = due.version
CROSS JOIN main.puzzle_grade(p.kind, p.grid, p.k, due.answer, due.expected) AS g
WHERE due.number IS NULL;

SELECT changes();
