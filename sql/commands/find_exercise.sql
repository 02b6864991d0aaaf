-- The exercise that :written means, if any.
SELECT id, kind FROM gradebook_exercise WHERE id = @exercise_meant(:written);
