-- A row is one of a student's programs for an exercise. The one that counts is first, and then the latest.
SELECT e.kind, p.source, @shown_time(work.submitted_at) AS time,
    -- Without its folders, which may be named after others.
    substr(work.file_name, length(rtrim(work.file_name, replace(work.file_name, '/', ''))) + 1) AS file,
    ifnull(work.verdict, 'not graded yet') AS verdict, @verdict_class(work.verdict) AS verdict_class,
    @lateness_in_words(work) AS lateness, ifnull(work.points, 0) AS task_points,

    -- A hint is one line, and then what the compiler or the program said.
    CASE WHEN @is_no_program(work) THEN 'it is no program in C, C++, Java, Python or JavaScript'
        WHEN work.verdict = 'judge_error' THEN 'it could not be judged, and staff have been told why'
        ELSE substr(work.hint, 1, instr(work.hint || char(10), char(10)) - 1)
    END AS hint,
    nullif(substr(work.hint, instr(work.hint || char(10), char(10)) + 1), '') AS detail,
    CASE WHEN work.cpu_ms IS NOT NULL THEN work.passed END AS passed, work.tests,
    CASE work.verdict WHEN 'correct' THEN '' ELSE ', and was not run further' END AS stop,

    -- A crash loses the answers that were not flushed, so they do not tell its case.
    work.input, work.mistake, work.description, CASE WHEN work.mistake IS NULL THEN work.description END AS lead,
    CASE WHEN work.verdict IN ('wrong', 'malformed') OR work.case_no IS NULL THEN ifnull(work.case_no, 1) END AS case_drawn,
    CASE work.verdict WHEN 'runtime_error' THEN 'It ends in an error.'
        WHEN 'time_limit' THEN 'It runs out of time.' WHEN 'memory_limit' THEN 'It runs out of memory.'
        ELSE printf('%s prints %s, and should print %d.', ifnull('For case ' || work.case_no || ' it', 'It'),
            ifnull(work.got, 'no answer'), work.expected)
    END AS failure
FROM main.gradebook_program_ranked AS work
CROSS JOIN main.gradebook_program AS p ON p.id = work.program
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = :task
WHERE work.student = :student AND work.exercise = :task
ORDER BY @counting_first(work, program);
