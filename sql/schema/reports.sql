-- Views for the instructor: what has changed, and what went wrong for whom.

-- A row is a grade that differs from the last one published. A NULL old_points was never published,
-- and a NULL new_points is gone.
CREATE VIEW main.gradebook_changes AS
SELECT student, name, assignment, old_points, points AS new_points, old_possible, new_possible FROM (
    SELECT student, ifnull(max(new_name), max(old_name)) AS name, assignment,
        max(old_points) AS old_points, max(new_points) AS points,
        max(old_possible) AS old_possible, max(new_possible) AS new_possible
    FROM (
        SELECT student, assignment, name AS old_name, points AS old_points, possible AS old_possible,
            NULL AS new_name, NULL AS new_points, NULL AS new_possible
        FROM gradebook_snapshot WHERE snapshot = (SELECT max(snapshot) FROM gradebook_snapshot)
        UNION ALL
        SELECT student, assignment, NULL, NULL, NULL, name, points, possible FROM gradebook_scores)
    GROUP BY student, assignment
    -- Versions of SQLite round a sum of fractions differently.
    HAVING count(*) = 1 OR abs(max(old_points) - max(new_points)) > 1e-9
        OR abs(max(old_possible) - max(new_possible)) > 1e-9) AS grade
WHERE old_points IS NOT NULL OR NOT @is_not_due(grade);

-- A row is a puzzle, how the class did on it, and the known mistakes that it exposes.
CREATE VIEW main.gradebook_puzzle_stats AS
SELECT puzzle, nullif(owner, '') AS student, sum(is_attempt) AS attempts,
    avg(verdict = 'correct') AS share_correct,
    (SELECT group_concat(mistake, ', ') FROM gradebook_mistake
     WHERE caught AND version = (
        SELECT version FROM gradebook_active WHERE puzzle = t.puzzle AND student = t.owner)
    ) AS mistakes
FROM (
    SELECT puzzle, student AS owner, 0 AS is_attempt, NULL AS verdict FROM gradebook_active
    UNION ALL
    SELECT puzzle, owner, 1, verdict FROM gradebook_attempt WHERE +owner IS NOT NULL
) AS t
GROUP BY puzzle, owner ORDER BY puzzle, owner;

-- A row is a known mistake that gives a student's wrong numbers. One match can be chance. The same
-- mistake on several puzzles seldom is.
CREATE VIEW main.gradebook_diagnosis (student, mistake, puzzles, description) AS
SELECT t.student, m.mistake, count(DISTINCT t.puzzle), max(m.description)
FROM gradebook_verdict AS v
CROSS JOIN gradebook_mistake AS m ON m.version = v.version AND m.got = v.got
CROSS JOIN gradebook_attempt AS t ON t.submission = v.submission
WHERE v.verdict = 'wrong'
GROUP BY +t.student, m.mistake;
