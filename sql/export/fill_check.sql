-- Work that waits to be graded earns nothing, and that must not reach the course system as a grade.
SELECT printf('%Q has work that waits for %s', ifnull(assignment, 'puzzles'), grader) FROM (
    SELECT assignment, 'gradebook_grade()' AS grader FROM main.gradebook_attempt
    WHERE +owner IS NOT NULL
        AND submission IN (SELECT submission FROM main.gradebook_verdict WHERE version IS NULL)
    UNION ALL
    SELECT assignment, 'gradebook_grade()' FROM main.gradebook_active
    WHERE version IN main.gradebook_outdated
    UNION ALL
    SELECT assignment,
        CASE WHEN verdict IS NULL THEN 'gridpuzzle grade'
            ELSE 'you: gradebook_attention lists a judge error'
        END
    FROM main.gradebook_program_attempt AS t WHERE @is_unjudged(t))
WHERE :assignment IS NULL OR assignment = :assignment;
