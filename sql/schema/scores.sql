-- From attempts to grades:
--
--     earning -> ranked -> counted -> task_score --.
--     program_score -------------------------------|
--     active, exercise -> common_total ----------- scores
--     active -> personal_total --------------------|
--     excuse -> own_excuse ------------------------|
--     override -> own_grade -----------------------'
--
-- No step visits every pair of a student and a puzzle. Each groups by student, so SQLite 3.35 and
-- later carry WHERE student = … down to the indexes.

-- A row is an attempt, with its rank, and its points unless it is too late to earn any.
CREATE VIEW main.gradebook_ranked AS
SELECT * FROM @with_rank((
    -- With no penalty the share is all or nothing, and gradebook_counted has tested which.
    SELECT *, CASE WHEN late_penalty IS NULL THEN merit ELSE merit * share END AS points,
        (SELECT prior.verdict = t.verdict AND @same_answer(
                (SELECT answer FROM gradebook_submission WHERE id = prior.submission),
                (SELECT answer FROM gradebook_submission WHERE id = t.submission))
         FROM gradebook_attempt AS prior
         WHERE prior.student = t.student AND prior.puzzle = t.puzzle AND @came_before(prior, t, submission)
         ORDER BY prior.instant DESC, prior.submission DESC LIMIT 1) AS is_repeat
    FROM gradebook_earning AS t), submission);

-- A row is an attempt that could decide a score. Work that is too late to earn anything is left out,
-- so it cannot displace earlier work.
CREATE VIEW main.gradebook_counted AS
SELECT submission, student, puzzle, assignment, points, policy_rank AS standing FROM gradebook_ranked
WHERE CASE WHEN worth > 0 AND (policy = 'last' OR merit > 0) THEN share > 0 END;

-- A row is what a student has earned on a puzzle, and by which submission. Beside max(), SQLite
-- takes the other columns from the row that has the maximum.
CREATE VIEW main.gradebook_task_score AS
SELECT student, puzzle, assignment, submission, points, max(standing) AS standing
FROM gradebook_counted GROUP BY student, puzzle;

-- A row is a puzzle that counts for a student: it is neither broken nor void, nor overridden by
-- their own.
CREATE VIEW main.gradebook_task (student, assignment, puzzle, points) AS
SELECT s.id, a.assignment, a.puzzle, a.points
FROM gradebook_student AS s CROSS JOIN gradebook_active AS a ON a.student IN ('', s.id)
WHERE @counts(a) AND (a.student = s.id OR NOT EXISTS (
    SELECT 1 FROM gradebook_active WHERE puzzle = a.puzzle AND student = s.id));

-- A row is an assignment, and the points of its exercises and of the puzzles that are everyone's. Those
-- that have no assignment count under NULL. A gradebook with neither still has one row.
CREATE VIEW main.gradebook_common_total (assignment, possible) AS
SELECT assignment, sum(points) FROM (
    SELECT id AS assignment, 0 AS points FROM gradebook_assignment
    UNION ALL
    -- DISTINCT would visit every personal puzzle. This leaps through the index.
    SELECT assignment, 0 FROM (
        WITH RECURSIVE next (assignment) AS (
            SELECT min(assignment) FROM gradebook_active
            UNION ALL
            SELECT (SELECT min(assignment) FROM gradebook_active WHERE assignment > next.assignment)
            FROM next WHERE next.assignment IS NOT NULL)
        SELECT assignment FROM next WHERE EXISTS (SELECT 1 FROM gradebook_active WHERE assignment IS next.assignment))
    UNION ALL
    SELECT assignment, points FROM gradebook_active AS a WHERE student = '' AND @counts(a)
    UNION ALL
    SELECT assignment, points FROM gradebook_exercise_in_use
    UNION ALL
    SELECT NULL, 0 WHERE NOT EXISTS (SELECT 1 FROM gradebook_assignment)
        AND NOT EXISTS (SELECT 1 FROM gradebook_active) AND NOT EXISTS (SELECT 1 FROM gradebook_exercise))
GROUP BY assignment;

-- A row is how a personal puzzle changes its student's possible points: it adds its own, and takes
-- away those of the puzzle that it overrides.
CREATE VIEW main.gradebook_personal_total (student, assignment, possible) AS
SELECT own.student, own.assignment, own.points
FROM gradebook_active AS own WHERE own.student <> '' AND @counts(own)
UNION ALL
SELECT own.student, common.assignment, -common.points
FROM gradebook_active AS own
CROSS JOIN gradebook_active AS common ON common.puzzle = own.puzzle AND common.student = ''
WHERE own.student <> '' AND @counts(common);

-- A row is an override that counts, under the id of the student whom it means. Of several for one
-- grade, the newest does.
CREATE VIEW main.gradebook_own_grade AS
SELECT who.id AS student, nullif(o.assignment, '') AS assignment, o.points, o.reason,
    max(o.rowid) AS newest, count(*) AS overrides
FROM gradebook_student_spelling AS who JOIN gradebook_override AS o ON o.student = who.written
GROUP BY who.id, nullif(o.assignment, '');

-- A row is an excuse, under the id of the student whom it means.
CREATE VIEW main.gradebook_own_excuse AS
SELECT who.id AS student, nullif(e.assignment, '') AS assignment, e.reason
FROM gradebook_student_spelling AS who JOIN gradebook_excuse AS e ON e.student = who.written;

-- A row is a grade: every student on the roster has one for every assignment. The parts are added up
-- by a window, since WHERE is not carried down through a second GROUP BY.
CREATE VIEW main.gradebook_scores (student, name, assignment, points, possible) AS
SELECT student, name, assignment, CASE WHEN is_excused THEN 0 ELSE ifnull(override, points) END,
    -- Taking a fraction away again can leave a crumb.
    CASE WHEN is_excused THEN 0 WHEN typeof(possible) = 'real' THEN round(possible, 12) ELSE possible END
FROM (
    SELECT student, name, assignment, is_grade, sum(points) OVER grade AS points,
        sum(possible) OVER grade AS possible, sum(override) OVER grade AS override,
        sum(is_excuse) OVER grade AS is_excused
    FROM (
        SELECT s.id AS student, s.name, t.assignment, 0 AS points, +t.possible AS possible,
            NULL AS override, 0 AS is_excuse, 1 AS is_grade
        FROM gradebook_student AS s CROSS JOIN gradebook_common_total AS t
        UNION ALL
        SELECT student, CAST(NULL AS TEXT), assignment, 0, +possible, NULL, 0, 0
        FROM gradebook_personal_total
        UNION ALL
        SELECT student, CAST(NULL AS TEXT), assignment, +points, 0, NULL, 0, 0 FROM gradebook_task_score
        UNION ALL
        SELECT student, CAST(NULL AS TEXT), CAST(assignment AS TEXT), +points, 0, NULL, 0, 0
        FROM gradebook_program_score
        UNION ALL
        SELECT student, CAST(NULL AS TEXT), CAST(assignment AS TEXT), 0, 0, +points, 0, 0
        FROM gradebook_own_grade
        UNION ALL
        SELECT student, CAST(NULL AS TEXT), CAST(assignment AS TEXT), 0, 0, NULL, 1, 0
        FROM gradebook_own_excuse)
    WINDOW grade AS (PARTITION BY student, assignment))
WHERE is_grade ORDER BY student, assignment;
