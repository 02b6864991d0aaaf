-- From verdicts to points: deadlines, gradebook_results and gradebook_scores.
--
-- An instant is a Julian day number. SQLite would read 46090.5 and 23:59 as dates and 30 February
-- as 2 March, so a time is trusted only if it starts YYYY-MM-DD HH:MM on a real day. It is tried
-- with utc_offset behind it, which fails exactly when it has a zone of its own.

-- The settings as one row.
CREATE VIEW IF NOT EXISTS gradebook_config (zone, suboptimal_credit, encoding, date_order) AS
SELECT
    ifnull((SELECT CASE WHEN value GLOB '*:*' THEN value ELSE printf('%+03d:00', value) END
            FROM gradebook_setting WHERE key = 'utc_offset'), '+00:00'),
    ifnull((SELECT value + 0 FROM gradebook_setting WHERE key = 'suboptimal_credit'), 0),
    (SELECT value FROM gradebook_setting WHERE key = 'encoding'),
    (SELECT value FROM gradebook_setting WHERE key = 'date_order');

-- Every assignment's deadline, with student '', and every extension. A bare date means its end.
CREATE VIEW IF NOT EXISTS gradebook_deadline (assignment, student, due_at, instant) AS
SELECT assignment, student, due_at,
    CASE WHEN time GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][ T][0-9][0-9]:[0-9][0-9]*'
            AND date(substr(time, 1, 10), '+0 days') = substr(time, 1, 10)
        THEN coalesce(julianday(time || (SELECT zone FROM gradebook_config)), julianday(time))
    END
FROM (
    SELECT assignment, student, nullif(due_at, '') AS due_at,
        CASE WHEN length(due_at) = 10 THEN due_at || 'T23:59:59.999' ELSE due_at END AS time
    FROM (
        SELECT id AS assignment, CAST('' AS TEXT) AS student, due_at FROM gradebook_assignment
        UNION ALL
        SELECT assignment, student, due_at FROM gradebook_extension WHERE student <> ''));

-- Each submission with its instant and its verdict, and the active puzzle that applies to it.
CREATE VIEW IF NOT EXISTS gradebook_attempt AS
SELECT s.id AS submission, s.student, s.puzzle, s.submitted_at,
    CASE WHEN s.submitted_at
                GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9][ T][0-9][0-9]:[0-9][0-9]*'
            AND (substr(s.submitted_at, 9, 2) < '29'
                OR date(substr(s.submitted_at, 1, 10), '+0 days') = substr(s.submitted_at, 1, 10))
        THEN coalesce(julianday(s.submitted_at || (SELECT zone FROM gradebook_config)),
                      julianday(s.submitted_at))
    END AS instant,
    v.version, v.verdict, v.got, v.hint,
    a.student AS owner, a.assignment, a.points * NOT a.void AS worth
FROM gradebook_submission AS s
CROSS JOIN gradebook_verdict AS v ON v.submission = s.id
LEFT JOIN gradebook_active AS a ON a.puzzle = s.puzzle AND a.student = ifnull(
    (SELECT student FROM gradebook_active WHERE puzzle = s.puzzle AND student = s.student), '');

-- The same with `late`, and the points that it would earn if it were on time. An extension never
-- brings a deadline forward, and a deadline that is missing or unreadable makes nobody late.
CREATE VIEW IF NOT EXISTS gradebook_judged AS
SELECT t.*,
    CASE WHEN t.instant > due.instant THEN NOT EXISTS (
        SELECT 1 FROM gradebook_deadline AS own
        WHERE own.assignment = t.assignment AND own.student = t.student AND own.student <> ''
            AND ifnull(t.instant <= own.instant, true))
    ELSE false END AS late,
    CASE t.verdict
        WHEN 'correct' THEN t.worth
        WHEN 'suboptimal' THEN t.worth * (SELECT suboptimal_credit FROM gradebook_config)
        ELSE CASE WHEN t.verdict IS NOT NULL THEN 0 END
    END AS merit
FROM gradebook_attempt AS t
LEFT JOIN (
    -- Grouping makes SQLite work these out once, and not for each submission.
    SELECT assignment, max(instant) AS instant FROM gradebook_deadline WHERE student = ''
    GROUP BY assignment
) AS due ON due.assignment = t.assignment;

CREATE VIEW IF NOT EXISTS gradebook_results AS
SELECT submission, student, puzzle, verdict, late, merit * NOT late AS points, hint
FROM gradebook_judged ORDER BY submission;

-- The puzzles that count for each student: neither broken nor void, nor overridden by their own.
CREATE VIEW IF NOT EXISTS gradebook_task (student, assignment, puzzle, points) AS
SELECT s.id, a.assignment, a.puzzle, a.points
FROM gradebook_student AS s CROSS JOIN gradebook_active AS a ON a.student IN ('', s.id)
WHERE a.error IS NULL AND NOT a.void AND (a.student = s.id OR NOT EXISTS (
    SELECT 1 FROM gradebook_active WHERE puzzle = a.puzzle AND student = s.id));

-- Every student, for every assignment. Puzzles that have none count under NULL. Late work is left
-- out before the policy picks, so it cannot displace work that was on time.
CREATE VIEW IF NOT EXISTS gradebook_scores (student, name, assignment, points, possible) AS
SELECT s.id, s.name, g.assignment,
    (SELECT ifnull(sum(CASE (SELECT policy FROM gradebook_assignment WHERE id = g.assignment)
        WHEN 'last' THEN (
            SELECT merit FROM gradebook_judged
            WHERE student = s.id AND puzzle = task.puzzle AND NOT late
            ORDER BY instant DESC, submission DESC LIMIT 1)
        ELSE (
            SELECT max(merit) FROM gradebook_judged
            WHERE student = s.id AND puzzle = task.puzzle
                AND verdict IN ('correct', 'suboptimal') AND NOT late)
        END), 0)
     FROM gradebook_task AS task WHERE task.student = s.id AND task.assignment IS g.assignment
        AND EXISTS (
            SELECT 1 FROM gradebook_submission WHERE student = s.id AND puzzle = task.puzzle)),
    (SELECT ifnull(sum(points), 0)
     FROM gradebook_task AS task WHERE task.student = s.id AND task.assignment IS g.assignment)
FROM gradebook_student AS s CROSS JOIN (
    SELECT id AS assignment FROM gradebook_assignment
    UNION SELECT assignment FROM gradebook_active
    UNION SELECT NULL
        WHERE NOT EXISTS (SELECT 1 FROM gradebook_assignment)
            AND NOT EXISTS (SELECT 1 FROM gradebook_active)
) AS g
ORDER BY s.id;
