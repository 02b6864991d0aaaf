-- gradebook_scores, but with no points where there is no grade yet.
SELECT s.student, s.name, s.assignment,
    CASE WHEN w.grader IS NULL AND NOT @main.is_not_due(s) THEN s.points END AS points, s.possible
FROM main.gradebook_scores AS s
LEFT JOIN @main.waiting_grades() AS w ON w.student = s.student AND w.assignment IS s.assignment
ORDER BY s.student, s.assignment;
