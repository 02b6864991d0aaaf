-- A row is one of a student's programs for an exercise. The one that counts is first, and then the latest.
SELECT e.kind, work.program, p.source, e.id IN (SELECT exercise FROM main.gradebook_weight) AS has_weights,
    NOT @is_no_program(work) AS is_program,

    -- A file that a map gave to this student, or that may be a group's, can bear another's name. Only its ending is shown.
    CASE WHEN EXISTS (SELECT 1 FROM main.gradebook_hand_in WHERE program = p.id AND (has_mapped_student OR student_doubt NOT NULL))
        THEN '*.' || @after_last(@after_last(work.file_name, '/'), '.') ELSE @after_last(work.file_name, '/')
    END AS name,
    @main.shown_time(work.submitted_at, work.instant) AS time, @lateness_in_words(work) AS lateness,
    work.verdict, CASE WHEN @is_no_program(work) THEN 'Could not be run' ELSE @verdict_words(work.verdict) END AS verdict_words,
    CASE WHEN @is_no_program(work) THEN 0 ELSE work.points END AS points, work.worth AS possible,

    CASE WHEN @is_no_program(work) THEN 'we found no program in C, C++, Java, Python or JavaScript in this file'
        WHEN work.verdict = 'judge_error' THEN 'it could not be judged, and staff have been told why'
        WHEN work.verdict = 'compile_error' THEN story.reason
        WHEN work.verdict <> 'correct' THEN @main.test_in_words(e, work.passed + 1)
    END AS hint,
    CASE WHEN work.verdict = 'compile_error' THEN story.detail END AS compiler_says,
    story.notes, work.verdict IN ('compile_error', 'runtime_error') AS cites_lines,

    CASE WHEN work.verdict = 'correct' THEN work.tests END AS all_passed, work.tests,
    CASE WHEN work.verdict <> 'correct' AND work.cpu_ms IS NOT NULL AND e.id NOT IN (SELECT exercise FROM main.gradebook_weight)
        THEN work.passed END AS passed,
    CASE WHEN work.mistake IS NOT NULL THEN work.description END AS mistake,
    CASE WHEN work.mistake IS NULL THEN work.description END AS lead,

    -- The input on which it fails, and what it did there. A crash loses the answers that were not flushed, so they do
    -- not tell its case.
    guard.tests_are_in_use, ifnull(story.input, work.input) AS input, story.detail AS program_says,
    CASE WHEN work.input IS NOT NULL AND (work.verdict IN ('wrong', 'malformed') OR work.case_no IS NULL)
        THEN ifnull(work.case_no, 1)
    END AS case_drawn,
    CASE WHEN work.input IS NOT NULL AND work.verdict IN ('wrong', 'malformed')
        THEN ifnull('Look at case ' || work.case_no || '.' || char(10), '')
            || printf('It prints %s, and should print %d.', ifnull(work.got, 'no answer'), work.expected)
    END AS wrong_answer,
    CASE WHEN work.verdict <> 'wrong' THEN story.reason END AS reason,

    -- A verdict of an earlier format has only its hint, which quotes the run on the test.
    CASE WHEN story.program IS NULL AND work.verdict <> 'judge_error'
        AND (work.verdict IN ('correct', 'compile_error') OR NOT guard.tests_are_in_use) THEN work.hint
    END AS as_written
FROM main.gradebook_program_ranked AS work
CROSS JOIN main.gradebook_program AS p ON p.id = work.program
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = :task
CROSS JOIN (
    -- Exercises of one kind and seed have the same tests.
    SELECT max(@main.can_still_earn(twin.assignment)) AS tests_are_in_use FROM main.gradebook_exercise_in_use AS twin
    WHERE (kind, seed) = (SELECT kind, seed FROM main.gradebook_exercise_in_use WHERE id = :task)) AS guard
LEFT JOIN main.gradebook_program_story AS story ON story.program = work.program AND work.verdict IS NOT NULL
WHERE work.student = :student AND work.exercise = :task
ORDER BY @is_no_program(work), @counting_first(work, program);
