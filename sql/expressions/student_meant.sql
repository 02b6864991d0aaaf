-- The student whom a written id means. If it means nobody, or several, it stays as it is. Until ANALYZE
-- has run, SQLite would scan the aliases unless it is told the index.
@student_meant(written) =
coalesce(
    (SELECT id FROM gradebook_student WHERE id = $written),
    (SELECT id FROM gradebook_alias WHERE what = 'student' AND alias = $written),
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) END FROM (
        SELECT id FROM gradebook_student WHERE @fold(id) = @fold($written)
        UNION ALL
        SELECT id FROM gradebook_alias INDEXED BY gradebook_alias_folded
        WHERE what = 'student' AND @fold(alias) = @fold($written))),
    $written)
