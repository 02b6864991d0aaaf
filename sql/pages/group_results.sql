-- A row is how the program :attempt did in one group.
SELECT @group_in_words(test_group) AS title, verdict, @verdict_words(verdict) AS verdict_words, hint, points, possible,
    test_group = 'basics' AS is_first, test_group = 'speed' AS is_last
FROM main.gradebook_group_results WHERE program = :attempt;
