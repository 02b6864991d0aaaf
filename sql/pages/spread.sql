-- A row is a band of scores in an assignment, and how many students are in it. Work that is not due yet, or waits to be
-- graded, is left out.
WITH band (number, name) AS (
    VALUES (6, '100%'), (5, '80–99%'), (4, '60–79%'), (3, '40–59%'), (2, '20–39%'), (1, '1–19%'), (0, '0%')),
banded AS (
    SELECT s.assignment, points, possible,
        CASE WHEN points = 0 THEN 0 ELSE min(6, 1 + CAST(5.0 * points / possible + 1e-9 AS INTEGER)) END
            AS number
    FROM main.gradebook_scores AS s
    LEFT JOIN @main.waiting_grades() AS w ON w.student = s.student AND w.assignment IS s.assignment
    WHERE possible > 0 AND (:is_whole_course OR s.assignment IS :assignment) AND w.grader IS NULL
        AND NOT @main.is_open(s.assignment, s.student))
SELECT ifnull(assignment, 'No assignment') AS title, band.number = 6 AS is_first, band.number = 0 AS is_last,
    round(avg(points), 2) AS mean, min(points) AS lowest, max(points) AS highest, max(possible) AS possible,
    band.name AS band, sum(banded.number = band.number) AS students,
    round(100 * avg(banded.number = band.number)) AS percent
FROM banded, band
GROUP BY assignment, band.number
ORDER BY (SELECT rowid FROM main.gradebook_assignment WHERE id = assignment), assignment, band.number DESC;
