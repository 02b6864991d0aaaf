-- Grades a batch of submissions against stored answers. Between batches, others can write.
WITH due AS (
    SELECT m.submission, m.version, m.answer, m.expected,
        CASE WHEN m.expected IS NOT NULL THEN gradebook_number(m.answer) END AS number
    FROM main.gradebook_verdict AS v
    CROSS JOIN main.gradebook_match AS m ON m.submission = v.submission
    WHERE v.version IS NULL AND +m.grader = :grader
    LIMIT 20000)
REPLACE INTO main.gradebook_verdict (submission, version, grader, verdict, got, hint)

-- A number needs no grid.
SELECT submission, version, :grader, CASE number WHEN expected THEN 'correct' ELSE 'wrong' END,
    number, CASE WHEN number <> expected THEN :wrong_hint END
FROM due WHERE number IS NOT NULL
UNION ALL
SELECT due.submission, due.version, :grader, g.verdict, g.got, g.hint
FROM due
CROSS JOIN main.gradebook_version AS p ON p.id = due.version
CROSS JOIN main.puzzle_grade(p.kind, p.grid, p.k, due.answer, due.expected) AS g
WHERE due.number IS NULL;

SELECT changes();
