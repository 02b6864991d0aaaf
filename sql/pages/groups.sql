-- A row is a group of the tests of the exercise :task, if that has weights.
SELECT test_group, round(e.points * part, 12) AS possible,
    test_group = 'basics' AS is_first, test_group = 'speed' AS is_last
FROM main.gradebook_exercise_in_use AS e JOIN main.gradebook_group_part ON exercise = e.id WHERE e.id = :task ORDER BY position;
