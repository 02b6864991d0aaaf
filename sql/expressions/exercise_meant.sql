-- The exercise that a written id means, or NULL.
@exercise_meant(written) =
ifnull(
    (SELECT id FROM gradebook_exercise WHERE id = $written),
    (SELECT CASE WHEN count(*) = 1 THEN min(id) END FROM gradebook_exercise WHERE @fold(id) = @fold($written)))
