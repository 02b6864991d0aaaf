-- The puzzle that a written id or a column's heading means. If it means none, or several, it stays
-- as it is.
coalesce(
    (SELECT id FROM gradebook_puzzle WHERE id = $1),
    (SELECT id FROM gradebook_alias WHERE what = 'puzzle' AND alias = $1),
    (SELECT $1 FROM gradebook_alias WHERE what = 'column' AND @fold(alias) = @fold($1)),

    -- A name that differs only in case and spacing, or else one that the text holds as a word.
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) WHEN count(*) THEN $1 END
     FROM @puzzle_names() WHERE @fold(name) = @fold($1)),
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) END
     FROM @puzzle_names() WHERE ' ' || replace(lower($1), lower(name), char(1)) || ' '
         GLOB '*[^a-z0-9_]' || char(1) || '[^a-z0-9_]*' AND instr(lower($1), lower(name))),
    $1)
