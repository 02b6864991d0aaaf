-- The scores, for a terminal.
SELECT s.student, s.name, s.assignment,
    CASE WHEN w.grader IS NOT NULL THEN 'waits'
        WHEN @is_excused(s) THEN 'excused'
        WHEN @is_not_due(s) THEN 'not due'
        ELSE printf('%.10g', s.points)
    END AS points,
    printf('%.10g', s.possible) AS possible
FROM gradebook_scores AS s
LEFT JOIN @waiting_grades() AS w ON w.student = s.student AND w.assignment IS s.assignment
WHERE :assignment IS NULL OR s.assignment = :assignment
ORDER BY s.student, s.assignment;
