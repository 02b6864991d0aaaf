-- Gives each program that needs judging the verdict of an identical one, if there is any.
WITH candidate (program, setup, is_donor) AS (
    SELECT program, setup, false FROM gradebook_program_attempt AS t WHERE @is_due(t, :judge)
    UNION ALL
    SELECT program, setup, true FROM gradebook_program_verdict AS v WHERE setup NOT NULL AND NOT @is_due(v, :judge)),
paired AS (
    SELECT program, is_donor, max(CASE WHEN is_donor THEN program END)
        OVER (PARTITION BY setup, language_of(file_name), source) AS donor
    FROM candidate CROSS JOIN gradebook_program ON id = program)
REPLACE INTO gradebook_program_verdict
SELECT paired.program, setup, grader, language, verdict, passed, tests, cpu_ms, memory_kb,
    hint, mistake, description, case_no, expected, got, input
FROM paired CROSS JOIN gradebook_program_verdict AS v ON v.program = donor
WHERE NOT is_donor;

SELECT changes();
