-- Stores a verdict for :program and all that are identical. It changes nothing where another grader has
-- been first, or the exercise has been edited in the meantime.
UPDATE gradebook_program_verdict
SET setup = :setup, grader = :judge, language = :language, verdict = :verdict, passed = :passed,
    tests = :tests, cpu_ms = :cpu_ms, memory_kb = :memory_kb, hint = :hint, mistake = :mistake,
    description = :description, case_no = :case_no, expected = :expected, got = :got, input = :input
WHERE program IN @copies_due(:program, :setup, :judge);
