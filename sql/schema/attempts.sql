-- From a submission as it was written to the points that it could earn. Each view adds one step:
--
--     submission -> match -> attempt -> lateness -> earning -> results

-- The settings, as one row.
CREATE VIEW main.gradebook_config (zone, suboptimal_credit, encoding, date_order) AS
SELECT
    ifnull((SELECT CASE WHEN value GLOB '*:*' THEN value ELSE printf('%+03d:00', value) END
            FROM gradebook_setting WHERE key = 'utc_offset'), '+00:00'),
    ifnull((SELECT value + 0 FROM gradebook_setting WHERE key = 'suboptimal_credit'), 0),
    (SELECT value FROM gradebook_setting WHERE key = 'encoding'),
    (SELECT value FROM gradebook_setting WHERE key = 'date_order');

-- The one row, if there is any, is the zone that time_zone names, once its offsets are loaded.
CREATE VIEW main.gradebook_zone_in_use AS
SELECT name FROM gradebook_zone
WHERE name = (SELECT value FROM gradebook_setting WHERE key = 'time_zone') AND since = '';

-- A row is an assignment's deadline. A bare date means the end of that day.
CREATE VIEW main.gradebook_class_deadline (assignment, due_at, instant) AS
SELECT id, nullif(due_at, ''), @instant(time)
FROM (SELECT id, due_at, @day_end(due_at) AS time FROM gradebook_assignment);

-- A row is an extension, under the id of the student whom it means.
CREATE VIEW main.gradebook_own_deadline (assignment, student, due_at, instant) AS
SELECT assignment, student, nullif(due_at, ''), @instant(time)
FROM (
    SELECT e.assignment, who.id AS student, e.due_at, @day_end(e.due_at) AS time
    FROM gradebook_student_spelling AS who
    JOIN gradebook_extension AS e ON e.student = who.written
    WHERE who.written <> '');

-- A row is a deadline of either kind. An assignment's own has the student ''.
CREATE VIEW main.gradebook_deadline (assignment, student, due_at, instant) AS
SELECT assignment, CAST('' AS TEXT), due_at, instant FROM gradebook_class_deadline
UNION ALL
SELECT assignment, student, due_at, instant FROM gradebook_own_deadline;

-- A row is a submission, with the student and the puzzle that it means. This is the one place that
-- decides which puzzle applies: the student's own, or else everyone's, or else none.
CREATE VIEW main.gradebook_match AS
SELECT s.id AS submission, who.id AS student, what.id AS puzzle, s.answer, s.submitted_at,
    s.student AS written_student, s.puzzle AS written_puzzle, what.folded AS folded_puzzle,
    a.student AS owner, a.version, a.grader, a.answer AS expected,
    a.assignment, a.points * NOT a.void AS worth
FROM gradebook_submission AS s
JOIN gradebook_student_spelling AS who ON who.written IS s.student
JOIN gradebook_puzzle_spelling AS what ON what.written IS s.puzzle
LEFT JOIN gradebook_active AS a ON a.puzzle = what.id AND a.student = ifnull(
    (SELECT student FROM gradebook_active WHERE puzzle = what.id AND student = who.id), '');

-- A row is a submission that stands, with its verdict and its instant. Those that are withdrawn are
-- left out, and so are the cells of a column that has been said to hold no answers.
CREATE VIEW main.gradebook_attempt AS
SELECT m.submission, m.student, m.puzzle, ifnull(reread.submitted_at, m.submitted_at) AS submitted_at, t.instant,
    v.version, v.verdict, v.got, v.hint, m.owner, m.assignment, m.worth
FROM gradebook_match AS m
CROSS JOIN gradebook_verdict AS v ON v.submission = m.submission
LEFT JOIN gradebook_instant AS t ON t.submission = m.submission
LEFT JOIN gradebook_reread_time AS reread ON reread.submission = m.submission
WHERE m.submission NOT IN (SELECT submission FROM gradebook_withdrawal)
    AND (m.owner IS NOT NULL OR NOT EXISTS (
        SELECT 1 FROM gradebook_alias WHERE what = 'column' AND @fold(alias) = +m.folded_puzzle));

-- A row is an assignment, with what decides whether work is late and what that costs. Grouping makes
-- SQLite work these out once, and not for each attempt.
CREATE VIEW main.gradebook_terms (assignment, due, grace_ms, late_penalty) AS
SELECT d.assignment, max(d.instant), CAST(round(60000 * r.grace_minutes) AS INTEGER), r.late_penalty
FROM gradebook_class_deadline AS d LEFT JOIN gradebook_rule AS r ON r.assignment = d.assignment
GROUP BY d.assignment;

-- A row is an attempt, and how long after its student's deadline it came.
CREATE VIEW main.gradebook_lateness AS SELECT * FROM @with_lateness(gradebook_attempt);

-- A row is an attempt, with the points that it earns if it is on time (`merit`), and the share of
-- them that it keeps.
CREATE VIEW main.gradebook_earning AS
SELECT *,
    CASE verdict
        WHEN 'correct' THEN worth
        WHEN 'suboptimal' THEN worth * (SELECT suboptimal_credit FROM gradebook_config)
        ELSE CASE WHEN verdict IS NOT NULL THEN 0 END
    END AS merit
FROM @with_share(gradebook_lateness);

-- A row is an attempt, as the instructor sees it.
CREATE VIEW main.gradebook_results AS
SELECT submission, student, puzzle, verdict, late, merit * share AS points, hint
FROM gradebook_earning ORDER BY submission;
