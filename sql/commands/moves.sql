-- The grades that were published, and are different now.
SELECT c.student AS "changed for", name, c.assignment,
    printf('%.10g of %.10g', old_points, old_possible) AS published,
    CASE WHEN new_points IS NULL THEN 'gone' WHEN w.grader IS NOT NULL THEN 'waits'
        ELSE printf('%.10g of %.10g', new_points, new_possible)
    END AS now
FROM gradebook_changes AS c LEFT JOIN @waiting_grades() AS w ON w.student = c.student AND w.assignment IS c.assignment
WHERE old_points IS NOT NULL AND (:assignment IS NULL OR c.assignment = :assignment);
