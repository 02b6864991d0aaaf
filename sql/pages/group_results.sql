-- A row is how the program :attempt did in one group. Its stored hint may quote what it printed on a secret test.
SELECT test_group, verdict, verdict AS title, g.points, possible, test_no, @main.purpose_of(e, g.test_no) AS purpose,
    test_group = 'basics' AS is_first, test_group = 'speed' AS is_last
FROM (
    SELECT *, CASE test_group WHEN 'basics' THEN basics WHEN 'traps' THEN traps ELSE speed END AS test_no
    FROM main.gradebook_group_results LEFT JOIN main.gradebook_program_story USING (program)) AS g
CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = g.exercise
WHERE program = :attempt ORDER BY test_group <> 'basics', test_group = 'speed';
