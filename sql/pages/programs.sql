-- A row is one of a student's programs for an exercise. The one that counts is first, and then the latest.
SELECT e.kind, work.program, p.source, e.id IN (SELECT exercise FROM main.gradebook_weight) AS has_weights,
    NOT @is_no_program(work) AS is_program,

    -- A file that a map gave to this student, or that may be a group's, can bear another's name. Only its ending is shown.
    CASE WHEN EXISTS (SELECT 1 FROM main.gradebook_hand_in WHERE program = p.id AND (has_mapped_student OR student_doubt NOT NULL))
        THEN '*.' || @after_last(@after_last(work.file_name, '/'), '.') ELSE @after_last(ifnull(story.entry, work.file_name), '/')
    END AS name,
    @main.shown_time(work.submitted_at, work.instant) AS time, @lateness(work),
    work.verdict, CASE WHEN @is_no_program(work) THEN 'no_program' ELSE ifnull(work.verdict, '') END AS title,
    CASE WHEN @is_no_program(work) THEN 0 ELSE work.points END AS points, work.worth AS possible,
    work.verdict IN ('compile_error', 'runtime_error') AS cites_lines,

    work.verdict <> 'judge_error' AS is_judged, work.verdict = 'judge_error' AND NOT @is_no_program(work) AS is_our_fault,
    work.cpu_ms IS NOT NULL AS has_run, work.passed + 1 AS test_no,
    CASE WHEN work.cpu_ms IS NOT NULL THEN @main.purpose_of(e, work.passed + 1) END AS purpose,
    CASE WHEN work.verdict = 'correct' THEN work.tests END AS all_passed, work.tests,
    CASE WHEN work.verdict <> 'correct' AND work.cpu_ms IS NOT NULL AND e.id NOT IN (SELECT exercise FROM main.gradebook_weight)
        THEN work.passed END AS passed,

    -- Its result.
    guard.tests_are_in_use, ifnull(story.input, work.input) AS input, work.input AS counterexample,
    work.case_no, work.expected, work.got, ifnull(story.verdict_there, work.verdict) AS verdict_there,
    story.diagnostics, story.last_words, story.family, story.passes,
    CASE WHEN story.program IS NOT NULL THEN work.mistake END AS mistake,

    -- A verdict of an earlier format is shown as it was written. Its hint quotes the run on the test.
    CASE WHEN story.program IS NULL THEN work.description END AS old_description,
    CASE WHEN story.program IS NULL AND work.verdict <> 'judge_error'
        AND (work.verdict IN ('correct', 'compile_error') OR NOT guard.tests_are_in_use) THEN work.hint
    END AS old_hint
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
