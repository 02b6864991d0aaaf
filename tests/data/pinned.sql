-- A digest of what each style generates. pinned.txt holds the released ones, and may only grow.
WITH RECURSIVE
    kinds (kind, tiny) AS (VALUES ('tree_cut', 'XY'), ('laser', 'CC')),
    picky (kind, style, height, width, k) AS (VALUES
        ('tree_cut', 'mishandles_k_0', 10, 10, 0), ('tree_cut', 'mishandles_k_5', 10, 10, 5),
        ('tree_cut', 'shortest_path_turns', 10, 10, 1),
        ('laser', 'swaps_width_and_height', 7, 12, 0), ('laser', 'costs_in_8_bits', 25, 25, 0),
        ('laser', 'small_infinity', 45, 45, 0), ('laser', 'requeues_equal_arrivals', 30, 30, 0)),
    styles (kind, style) AS (
        SELECT kind, column1
        FROM kinds, (VALUES ('random'), ('maze'), ('unreachable'), ('slow'), ('trap'))
        UNION ALL
        SELECT kind, mistake FROM kinds, puzzle_mistakes(kind, tiny, 1)
        WHERE (kind, mistake) NOT IN (SELECT kind, style FROM picky)),
    orders (seed, height, width, k) AS (
        VALUES (0, 10, 10, 2), (8, 10, 10, 2), ('김민준', 11, 16, 1), (-3, 20, 9, 3))
SELECT kind, style, lower(hex(substr(sha3(group_concat(grid, '')), 1, 12)))
FROM (
    SELECT kind, style, puzzle_generate(kind, seed, height, width, k, style) AS grid
    FROM styles, orders
    UNION ALL
    SELECT kind, style, puzzle_generate(kind, 1, height, width, k, style) FROM picky
    ORDER BY kind, style, grid)
GROUP BY kind, style;
