-- The puzzle that a written id or a column's heading means. If it means none, or several, it stays
-- as it is.
@puzzle_meant(written) =
coalesce(
    (SELECT id FROM gradebook_puzzle WHERE id = $written),
    (SELECT id FROM gradebook_alias WHERE what = 'puzzle' AND alias = $written),
    (SELECT $written FROM gradebook_alias WHERE what = 'column' AND @fold(alias) = @fold($written)),

    -- A name that differs only in case and spacing, or else one that the text holds as a word.
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) WHEN count(*) THEN $written END
     FROM @puzzle_names() WHERE @fold(name) = @fold($written)),
    (SELECT CASE WHEN min(id) = max(id) THEN min(id) END
     FROM @puzzle_names() WHERE ' ' || replace(lower($written), lower(name), char(1)) || ' '
         GLOB '*[^a-z0-9_]' || char(1) || '[^a-z0-9_]*' AND instr(lower($written), lower(name))),
    $written)
