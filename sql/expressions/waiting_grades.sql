-- A table of the grades that are not known yet, and what each waits for. Work that waits earns nothing
-- in the views, and that must not leave the gradebook as a 0.
@waiting_grades() =
(SELECT student, assignment, max(grader) AS grader FROM (
    SELECT student, assignment, 'gradebook_grade()' AS grader FROM gradebook_attempt
    WHERE +owner IS NOT NULL
        AND submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    UNION ALL
    SELECT student, assignment, 'gradebook_grade()' FROM gradebook_attempt
    WHERE EXISTS (SELECT 1 FROM gradebook_outdated) AND +version IN (SELECT version FROM gradebook_outdated)
    UNION ALL
    SELECT student, assignment,
        CASE WHEN verdict IS NULL THEN 'gridpuzzle grade'
            ELSE 'you: gradebook_attention lists a judge error'
        END
    FROM gradebook_program_attempt AS t WHERE @is_unjudged(t) AND NOT @is_no_program(t)) AS w
WHERE NOT EXISTS (
    SELECT 1 FROM gradebook_student_spelling AS who
    CROSS JOIN gradebook_override AS o ON o.student = who.written
    WHERE who.id = w.student AND nullif(o.assignment, '') IS w.assignment)
GROUP BY student, assignment)
