-- Views for the instructor: what needs attention, what has changed, and what went wrong for whom.

CREATE VIEW IF NOT EXISTS gradebook_attention (problem, detail) AS
SELECT 'unknown student',
    printf('%Q is not on the roster, and has %d submission(s)', student, count(*))
FROM gradebook_submission GROUP BY student
HAVING NOT EXISTS (SELECT 1 FROM gradebook_student AS known WHERE known.id = student)
UNION ALL
SELECT 'unknown student',
    printf('%Q is not on the roster, and has %s', student, what)
FROM (
    SELECT student, printf('their own puzzle %Q', puzzle) AS what
    FROM gradebook_active WHERE student <> ''
    UNION ALL
    SELECT student, printf('an extension for %Q', assignment) FROM gradebook_extension)
WHERE student NOT IN (SELECT id FROM gradebook_student)
UNION ALL
SELECT 'unknown puzzle',
    printf('%Q is no puzzle of its senders, and has %d submission(s)', puzzle, count(*))
FROM gradebook_attempt
WHERE submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    AND owner IS NULL
GROUP BY puzzle
UNION ALL
-- Assignments are optional, so an unknown one matters only once there are some.
SELECT 'unknown assignment',
    printf('%Q is named by %s, but has no deadline or policy', assignment, what)
FROM (
    SELECT assignment, 'a puzzle' AS what FROM gradebook_active
    WHERE assignment IS NOT NULL AND EXISTS (SELECT 1 FROM gradebook_assignment)
    UNION
    SELECT assignment, 'an extension' FROM gradebook_extension)
WHERE assignment NOT IN (SELECT id FROM gradebook_assignment)
UNION ALL
SELECT 'unreadable time',
    printf('%Q, in %d submission(s) from number %d on, is never late',
        submitted_at, count(*), min(submission))
FROM gradebook_attempt WHERE instant IS NULL AND submitted_at <> '' GROUP BY submitted_at
UNION ALL
SELECT 'missing time',
    printf('%d submission(s) from number %d on have no time, and are never late', count, first)
FROM (
    SELECT count(*) AS count, min(id) AS first
    FROM gradebook_submission WHERE ifnull(submitted_at, '') = '')
WHERE count > 0
UNION ALL
SELECT 'unreadable deadline',
    printf('%Q, for %Q%s, makes nobody late', due_at, assignment,
        CASE WHEN student <> '' THEN printf(' and student %Q', student) END)
FROM gradebook_deadline WHERE due_at IS NOT NULL AND instant IS NULL
UNION ALL
SELECT 'broken puzzle',
    printf('%Q%s: %s', puzzle,
        CASE WHEN student <> '' THEN printf(' of student %Q', student) END, error)
FROM gradebook_active WHERE error IS NOT NULL AND NOT void
UNION ALL
SELECT 'ungraded work',
    printf('%d submission(s) and %d puzzle(s) wait for gradebook_grade()', submissions, puzzles)
FROM (SELECT
    (SELECT count(*) FROM gradebook_attempt WHERE owner IS NOT NULL
        AND submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    ) AS submissions,
    (SELECT count(*) FROM gradebook_active WHERE grader IS NULL) AS puzzles)
WHERE submissions + puzzles > 0;

-- A NULL old_points is a grade that was never published, and a NULL new_points one that is gone.
CREATE VIEW IF NOT EXISTS gradebook_changes AS
SELECT student, ifnull(max(new_name), max(old_name)) AS name, assignment,
    max(old_points) AS old_points, max(new_points) AS new_points,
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
    OR abs(max(old_possible) - max(new_possible)) > 1e-9;

CREATE VIEW IF NOT EXISTS gradebook_puzzle_stats AS
SELECT a.puzzle, nullif(a.student, '') AS student, ifnull(t.attempts, 0) AS attempts,
    t.share_correct,
    (SELECT group_concat(mistake, ', ') FROM gradebook_mistake WHERE version = a.version AND caught)
        AS mistakes
FROM gradebook_active AS a
LEFT JOIN (
    SELECT s.puzzle, ifnull(own.student, '') AS owner, count(*) AS attempts,
        avg(v.verdict = 'correct') AS share_correct
    FROM gradebook_submission AS s NOT INDEXED -- so that the verdicts are read in order too
    CROSS JOIN gradebook_verdict AS v ON v.submission = s.id
    LEFT JOIN gradebook_active AS own ON own.puzzle = s.puzzle AND own.student = s.student
    GROUP BY 1, 2
) AS t ON t.puzzle = a.puzzle AND t.owner = a.student
ORDER BY a.puzzle, a.student;

-- One match can be chance. The same mistake on several puzzles seldom is.
CREATE VIEW IF NOT EXISTS gradebook_diagnosis (student, mistake, puzzles, description) AS
SELECT s.student, m.mistake, count(DISTINCT s.puzzle), max(m.description)
FROM gradebook_verdict AS v
CROSS JOIN gradebook_mistake AS m ON m.version = v.version AND m.got = v.got
CROSS JOIN gradebook_submission AS s ON s.id = v.submission
WHERE v.verdict = 'wrong'
GROUP BY s.student, m.mistake;
