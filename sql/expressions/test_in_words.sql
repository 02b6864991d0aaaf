-- The test of the number $number in the suite of $exercise, as a student reads it. NULL if there is none.
@test_in_words(exercise, number) =
(SELECT printf('test %d (%s)', test_no, purpose) FROM gradebook_test AS test
 WHERE (test.exercise, test.kind, test.seed, test.test_no) = ($exercise.id, $exercise.kind, $exercise.seed, $number))
