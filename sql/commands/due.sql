-- One of each set of identical programs that need judging under :setup.
SELECT min(t.program), p.file_name, p.source
FROM gradebook_program_attempt AS t CROSS JOIN gradebook_program AS p ON p.id = t.program
WHERE t.setup = :setup AND @is_due(t, :judge)
GROUP BY p.source, language_of(p.file_name) ORDER BY 1;
