-- How each assignment stands, for a terminal. The mean is of the grades that rest on something.
SELECT assignment, printf('%d of %d', total(is_graded), count(*)) AS graded,
    CASE WHEN max(is_graded) THEN printf('%.3g of %.10g', total(points * is_graded) / total(is_graded), max(possible))
    END AS mean,
    sum(is_graded AND points >= possible) AS "full points", sum(waits) AS waiting
FROM (
    SELECT s.*, w.grader IS NOT NULL AS waits, w.grader IS NULL AND NOT @is_excused(s) AND @has_evidence(s) AS is_graded
    FROM gradebook_scores AS s
    LEFT JOIN @waiting_grades() AS w ON w.student = s.student AND w.assignment IS s.assignment
    WHERE :assignment IS NULL OR s.assignment = :assignment
    LIMIT -1 OFFSET 0) -- which stops SQLite from copying each of these into every use of it
GROUP BY assignment;
