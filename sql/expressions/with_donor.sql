-- A row is a program that the grader $judge must judge, and an identical one that it has judged, or NULL.
@with_donor(judge) =
(SELECT program, donor FROM (
    SELECT program, is_donor, max(CASE WHEN is_donor THEN program END)
        OVER (PARTITION BY setup, language_of(file_name), source) AS donor
    FROM (
        SELECT program, setup, false AS is_donor FROM gradebook_program_attempt AS t WHERE @is_due(t, $judge)
        UNION ALL
        SELECT program, setup, true FROM gradebook_program_verdict AS v WHERE setup NOT NULL AND NOT @is_due(v, $judge))
    CROSS JOIN gradebook_program ON id = program)
WHERE NOT is_donor)
