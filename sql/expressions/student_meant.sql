-- The student whom a written id means. If it means nobody, or several, it stays as it is.
coalesce(
    (SELECT id FROM gradebook_student WHERE id = $1),
    (SELECT id FROM gradebook_alias WHERE what = 'student' AND alias = $1),
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) END FROM (
        SELECT id FROM gradebook_student WHERE @fold(id) = @fold($1)
        UNION ALL
        SELECT id FROM gradebook_alias WHERE what = 'student' AND @fold(alias) = @fold($1))),
    $1)
