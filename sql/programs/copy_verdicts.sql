-- Gives each program that needs judging the verdict of an identical one, if there is any.
REPLACE INTO gradebook_program_verdict
SELECT t.program, v.setup, v.grader, v.language, v.verdict, v.passed, v.tests, v.cpu_ms, v.memory_kb,
    v.hint, v.mistake, v.description, v.case_no, v.expected, v.got, v.input
FROM gradebook_program_attempt AS t
CROSS JOIN gradebook_program AS p ON p.id = t.program
CROSS JOIN gradebook_program AS twin ON @is_twin(twin)
CROSS JOIN gradebook_program_verdict AS v ON v.program = twin.id
WHERE @is_due(t) AND v.setup = t.setup AND NOT @is_due(v)
GROUP BY t.program;

SELECT changes();
