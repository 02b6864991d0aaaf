-- A row is one of a student's programs for an exercise. The one that counts is first, and then the latest.
WITH score AS (
    SELECT program, points FROM main.gradebook_program_score WHERE student = :student AND exercise = :task)
SELECT e.kind, p.source, @shown_time(t.submitted_at) AS time,
    -- Without its folders, which may be named after others.
    substr(t.file_name, length(rtrim(t.file_name, replace(t.file_name, '/', ''))) + 1) AS file,
    ifnull(t.verdict, 'not graded yet') AS verdict, @tone(t.verdict) AS tone,
    @lateness_in_words(t) AS lateness, ifnull((SELECT points FROM score), 0) AS task_points,

    -- A hint is one line, and then what the compiler or the program said.
    CASE t.verdict WHEN 'judge_error' THEN 'it could not be judged, and staff have been told why'
        ELSE substr(t.hint, 1, instr(t.hint || char(10), char(10)) - 1)
    END AS hint,
    nullif(substr(t.hint, instr(t.hint || char(10), char(10)) + 1), '') AS detail,
    CASE WHEN t.cpu_ms IS NOT NULL THEN t.passed END AS passed, t.tests,
    CASE t.verdict WHEN 'correct' THEN '' ELSE ', and was not run further' END AS stop,

    -- A crash loses the answers that were not flushed, so they do not tell its case.
    t.input, t.mistake, t.description,
    CASE WHEN t.verdict <> 'runtime_error' OR t.case_no IS NULL THEN ifnull(t.case_no, 1) END AS case_drawn,
    CASE t.verdict WHEN 'runtime_error' THEN 'It ends in an error.'
        ELSE printf('%s prints %s, and should print %d.', ifnull('For case ' || t.case_no || ' it', 'It'),
            ifnull(t.got, 'no answer'), t.expected)
    END AS failure
FROM main.gradebook_program_earning AS t
CROSS JOIN main.gradebook_program AS p ON p.id = t.program
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = :task
WHERE t.student = :student AND t.exercise = :task
ORDER BY t.program IS NOT (SELECT program FROM score), t.instant DESC, t.program DESC;
