-- A row is how the program :attempt did in one group. Its stored hint may quote what it printed on a secret test.
SELECT @group_in_words(test_group) AS title, verdict, @verdict_words(verdict) AS verdict_words, g.points, possible,
    @main.test_in_words(e, CASE test_group WHEN 'basics' THEN basics WHEN 'traps' THEN traps ELSE speed END) AS hint,
    test_group = 'basics' AS is_first, test_group = 'speed' AS is_last
FROM main.gradebook_group_results AS g
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = g.exercise
LEFT JOIN main.gradebook_program_story USING (program)
WHERE program = :attempt ORDER BY test_group <> 'basics', test_group = 'speed';
