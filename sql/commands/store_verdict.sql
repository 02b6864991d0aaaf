-- Stores a verdict for :program and all that are identical. It changes nothing where another grader has
-- been first, or the exercise has been edited in the meantime.
UPDATE gradebook_program_verdict
SET setup = :setup, grader = :judge, language = :language, verdict = :verdict, passed = :passed,
    tests = :tests, cpu_ms = :cpu_ms, memory_kb = :memory_kb, hint = :hint, mistake = :mistake,
    description = :description, case_no = :case_no, expected = :expected, got = :got, input = :input
WHERE program IN (
    SELECT t.program FROM gradebook_program AS p
    CROSS JOIN gradebook_program AS copy ON length(copy.source) IS length(p.source)
        AND copy.source IS p.source AND language_of(copy.file_name) IS language_of(p.file_name)
    CROSS JOIN gradebook_program_attempt AS t ON t.program = copy.id
    WHERE p.id = :program AND t.setup = :setup AND @is_due(t, :judge));
