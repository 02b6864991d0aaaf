-- The exercise that a written id means, or NULL.
ifnull(
    (SELECT id FROM gradebook_exercise WHERE id = $1),
    (SELECT CASE WHEN count(*) = 1 THEN min(id) END FROM gradebook_exercise WHERE @fold(id) = @fold($1)))
