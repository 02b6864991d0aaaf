-- The ten tasks that the smallest share of those who tried have solved on time. A row is one of those students. As in the
-- scores, the attempt that counts decides, and what is excused or not yet due is left out.
-- Personal puzzles with one id count as one.
WITH attempt AS (
    SELECT student, assignment, puzzle AS task, submission AS id, verdict, late, share, policy_rank, instant
    FROM main.gradebook_ranked WHERE worth > 0
    UNION ALL
    SELECT student, assignment, exercise || ' (program)', program, verdict, late, share, policy_rank, instant
    FROM main.gradebook_program_ranked WHERE setup IS NOT NULL),
outcome AS (
    SELECT student, assignment, task,
        CASE WHEN max(is_right AND counts AND share = 1) AND max(is_right AND NOT late) THEN 'Solved on time'
            WHEN max(is_right AND counts AND share > 0) THEN 'Solved late'
            WHEN max(is_right AND share = 0) THEN 'Solved too late for points'
            ELSE 'Not solved'
        END AS list
    FROM (
        SELECT *, verdict = 'correct' AS is_right,
            row_number() OVER (PARTITION BY student, task ORDER BY @counting_first(work, id)) = 1 AS counts
        FROM attempt AS work
        WHERE verdict <> 'judge_error' AND (:is_whole_course OR assignment IS :assignment)
            AND +student IN (SELECT id FROM main.gradebook_student)
            AND NOT @main.is_excused(work) AND NOT @main.is_open(work.assignment, work.student)) AS tried
    GROUP BY student, task),
counted AS (
    SELECT *, count(*) OVER task AS tried, sum(list = 'Solved on time') OVER task AS on_time,
        sum(list GLOB '*late*') OVER task AS late
    FROM outcome WINDOW task AS (PARTITION BY task, assignment))
SELECT *, ifnull(assignment, '') AS title, round(100.0 * on_time / tried) AS percent
FROM @main.in_lists((
    SELECT * FROM (SELECT *, dense_rank() OVER (ORDER BY 1.0 * on_time / tried, tried DESC, task, assignment) AS section FROM counted)
    WHERE section <= 10 AND list <> 'Solved on time'))
ORDER BY position;
