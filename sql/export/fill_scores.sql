-- Each grade to fill in, what it rests on, and the points that it has ever been published with.
SELECT s.student, printf('%.15g', s.points),
    CASE WHEN @main.is_excused(s) THEN :excuse
        WHEN @main.has_evidence(s) THEN :work_or_override
        WHEN s.possible = 0 OR @main.is_open(s.assignment, s.student) THEN :no_grade_yet
        ELSE :no_work
    END,
    published.points
FROM main.gradebook_scores AS s
LEFT JOIN (
    SELECT student, assignment, group_concat(DISTINCT printf('%f', points)) AS points
    FROM main.gradebook_snapshot GROUP BY student, assignment
) AS published ON published.student = s.student AND published.assignment IS s.assignment
WHERE :assignment IS NULL OR s.assignment = :assignment
ORDER BY s.student, s.assignment;
