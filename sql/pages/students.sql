-- A row is a student: their scores, what they have not handed in, and their likeliest mistake.
WITH grade AS (
    SELECT s.*, CASE WHEN @main.is_excused(s) THEN 'excused' WHEN w.grader IS NOT NULL THEN 'waits to be graded'
        WHEN @main.is_not_due(s) THEN 'not due yet'
        WHEN @main.is_open(s.assignment, s.student) THEN printf('%.6g of %.6g so far', s.points, s.possible) END AS why_none
    FROM main.gradebook_scores AS s
    LEFT JOIN @main.waiting_grades() AS w ON w.student = s.student AND w.assignment IS s.assignment
    WHERE :is_whole_course OR s.assignment IS :assignment
    ORDER BY s.student, (SELECT rowid FROM main.gradebook_assignment WHERE id = s.assignment)),
total AS (
    SELECT student, total(points * (why_none IS NULL)) AS points, total(possible * (why_none IS NULL)) AS possible,
        group_concat(ifnull(assignment, 'no assignment') || ': ' || ifnull(why_none, printf('%.6g of %.6g', points, possible)), '; ')
            AS scores
    FROM grade GROUP BY student),
unsent AS (
    SELECT student, assignment, puzzle AS task FROM main.gradebook_task
    EXCEPT SELECT student, assignment, puzzle FROM main.gradebook_attempt
    UNION ALL
    SELECT student, assignment, task || CASE
        WHEN EXISTS (SELECT 1 FROM main.gradebook_program_attempt WHERE student = lacking.student AND exercise = task)
        THEN ' (their file is no program)' ELSE '' END
    FROM (
        SELECT s.id AS student, e.assignment, e.id AS task FROM main.gradebook_student AS s, main.gradebook_exercise_in_use AS e
        EXCEPT SELECT student, assignment, exercise FROM main.gradebook_program_attempt AS t WHERE NOT @is_no_program(t)) AS lacking),
missing AS (
    SELECT t.student, group_concat(task, ', ') AS missing FROM unsent AS t
    WHERE (:is_whole_course OR assignment IS :assignment) AND NOT @main.is_open(t.assignment, t.student)
        AND NOT @main.is_excused(t)
    GROUP BY t.student),
mistake AS (
    SELECT student, description AS mistake, max(weight)
    FROM @main.suspected(:is_whole_course OR assignment IS :assignment) WHERE is_likely GROUP BY student)
SELECT student, name, nullif(student, name) AS id, has_lookalike, points, possible, scores, missing, mistake
FROM @linked(main.gradebook_student) LEFT JOIN total USING (student) LEFT JOIN missing USING (student) LEFT JOIN mistake USING (student)
ORDER BY ifnull(points / possible, 1), name, student;
