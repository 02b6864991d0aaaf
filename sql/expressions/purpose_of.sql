-- What the test of the number $number in the suite of $exercise is for. NULL if there is none.
@purpose_of(exercise, number) =
(SELECT purpose FROM gradebook_test AS test
 WHERE (test.exercise, test.kind, test.seed, test.test_no) = ($exercise.id, $exercise.kind, $exercise.seed, $number))
