-- The weights that each exercise of the file $file is to have. A blank is 0, and a column that it lacks keeps its value.
@weights_given(file) =
(SELECT r.line, r.id, printf('%s%s%s', r.basics, r.traps, r.speed) = '' AS is_blank,
    coalesce(r.basics, w.basics, 0) + 0 AS basics, coalesce(r.traps, w.traps, 0) + 0 AS traps,
    coalesce(r.speed, w.speed, 0) + 0 AS speed
 FROM gradebook_read($file) AS r LEFT JOIN gradebook_weight AS w ON w.exercise = r.id)
