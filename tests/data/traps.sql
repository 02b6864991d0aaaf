-- Small grids, each of which exposes a mistake that is found in published solutions.
CREATE TABLE trap (kind, grid, k, answer, mistake, note);
INSERT INTO trap VALUES
('tree_cut', 'GTX/TGG/YTT', 1, 8, 'visited_ignores_cuts',
    'an early arrival has spent its cut'),
('tree_cut', 'GGG/TGX/YGG', 0, 6, 'one_cost_per_cell',
    'one route''s cost meets another''s heading'),
('tree_cut', 'GTX/GGT/GTY', 1, 4, 'no_cut_behind',
    'turn about, then cut'),
('tree_cut', 'GX/YG', 0, 4, 'start_row_as_column',
    'X is off the diagonal'),
('tree_cut', '
GGGTXGTGGG
GTGGTGGGTG
GGTGGTGTGG
TGGTGGTGGT
TTGGTGTGTG
TGGTGGTGGT
GGTGGTTTGG
GTYGTGGGTG
GGTTGGTGTG
TGGGGTGGGG', 0, 106, 'infinity_is_100',
    'over 100 commands in 10 x 10'),
('tree_cut', 'XGGGGGG/GGGGGGG/GGGGGGG/GGGGGGG/GGGGGGG/GGGGGGT/GGGGGTY', 0, -1, NULL,
    'backtracking tries every path'),
('laser', '.*..C/C....', NULL, 1, 'one_visit_per_cell',
    'an equal arrival has another heading'),
('laser', '
...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*.
C*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*..C
...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*...*.', NULL, 95, NULL,
    'the queue doubles at each diamond'),
('laser', 'C.' || char(13) || char(10) || '.C' || char(13), NULL, 1, NULL,
    'CRLF shifts a careless reader'),
('laser', 'C. ' || char(10) || '.C ', NULL, 1, NULL,
    'so does a trailing blank');
