-- A row is one of a student's programs for an exercise. The one that counts is first, and then the latest.
-- A stored hint is one line, then what the compiler or the program said, and then any notes.
SELECT e.kind, work.program, p.source, e.id IN (SELECT exercise FROM main.gradebook_weight) AS has_weights, NOT @is_no_program(work) AS is_program,

    -- A file that a map gave to this student, or that may be a group's, can bear another's name. Only its ending is shown.
    CASE WHEN EXISTS (SELECT 1 FROM main.gradebook_hand_in WHERE program = p.id AND (has_mapped_student OR student_doubt NOT NULL))
        THEN '*.' || @after_last(@after_last(work.file_name, '/'), '.') ELSE @after_last(work.file_name, '/')
    END AS name,
    @main.shown_time(work.submitted_at, work.instant) AS time, @lateness_in_words(work) AS lateness,
    work.verdict, CASE WHEN @is_no_program(work) THEN 'Could not be run' ELSE @verdict_words(work.verdict) END AS verdict_words,
    CASE WHEN @is_no_program(work) THEN 0 ELSE work.points END AS points, work.worth AS possible,

    CASE WHEN @is_no_program(work) THEN 'we found no program in C, C++, Java, Python or JavaScript in this file'
        WHEN work.verdict = 'judge_error' THEN 'it could not be judged, and staff have been told why'
        ELSE nullif(substr(said, 1, @line_end(said) - 1), '')
    END AS hint,
    CASE WHEN work.verdict = 'compile_error' THEN nullif(substr(said, @line_end(said) + 1), '') END AS compiler_says,
    CASE WHEN work.verdict NOT IN ('compile_error', 'judge_error') THEN nullif(substr(said, @line_end(said) + 1), '') END AS program_says,
    nullif(ltrim(substr(work.hint, length(said) + 1), char(10)), '') AS notes,
    work.verdict IN ('compile_error', 'runtime_error') AS cites_lines,

    CASE WHEN work.verdict = 'correct' THEN work.tests END AS all_passed, work.tests,
    CASE WHEN work.verdict <> 'correct' AND work.cpu_ms IS NOT NULL AND e.id NOT IN (SELECT exercise FROM main.gradebook_weight)
        THEN work.passed END AS passed,
    CASE WHEN work.mistake IS NOT NULL THEN work.description END AS mistake,
    CASE WHEN work.mistake IS NULL THEN work.description END AS lead,

    -- A crash loses the answers that were not flushed, so they do not tell its case.
    work.input, CASE WHEN work.verdict IN ('wrong', 'malformed') OR work.case_no IS NULL THEN ifnull(work.case_no, 1) END AS case_drawn,
    CASE work.verdict WHEN 'runtime_error' THEN 'It ends in an error.'
        WHEN 'time_limit' THEN 'It runs out of time.' WHEN 'memory_limit' THEN 'It runs out of memory.'
        ELSE ifnull('Look at case ' || work.case_no || '.' || char(10), '')
            || printf('It prints %s, and should print %d.', ifnull(work.got, 'no answer'), work.expected)
    END AS failure
FROM (
    SELECT *, rtrim(substr(hint, 1, instr(char(10) || hint || char(10) || 'a note: ', char(10) || 'a note: ') - 1), char(10)) AS said
    FROM main.gradebook_program_ranked) AS work
CROSS JOIN main.gradebook_program AS p ON p.id = work.program
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = :task
WHERE work.student = :student AND work.exercise = :task
ORDER BY @is_no_program(work), @counting_first(work, program);
