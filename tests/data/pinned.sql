-- A digest of what each style generates. pinned.txt holds the released ones, and may only grow.
WITH RECURSIVE
    kinds (kind, tiny) AS (VALUES ('tree_cut', 'XY'), ('laser', 'CC')),
    styles (kind, style) AS (
        SELECT kind, column1
        FROM kinds, (VALUES ('random'), ('maze'), ('unreachable'), ('slow'), ('trap'))
        UNION ALL
        SELECT kind, mistake FROM kinds, puzzle_mistakes(kind, tiny, 1)),
    orders (seed, height, width, k) AS (
        VALUES (0, 10, 10, 2), (8, 10, 10, 2), ('김민준', 11, 16, 1), (-3, 20, 9, 3))
SELECT kind, style, lower(hex(substr(sha3(group_concat(grid, '')), 1, 12)))
FROM (
    SELECT kind, style, puzzle_generate(kind, seed, height, width, k, style) AS grid
    FROM styles, orders ORDER BY kind, style, grid)
GROUP BY kind, style;
