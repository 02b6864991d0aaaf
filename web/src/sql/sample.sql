-- The tables that the SQL view opens with.
CREATE TABLE puzzle (id TEXT PRIMARY KEY, kind, grid, k);
INSERT INTO puzzle VALUES
    ('grove', 'tree_cut', 'GTX/TGG/YTT', 1),
    ('forest', 'tree_cut', 'GGTGGGT/GTTGTGY/GGTTTGT/XTGGTGG', 2),
    ('hall', 'laser', 'C..*./.*.../...*C', NULL),
    ('room', 'laser', 'C..*.../.*...*./...*.*C', NULL);

CREATE TABLE submission (student, puzzle, answer);
INSERT INTO submission VALUES
    ('a', 'grove', '8'), ('b', 'grove', 'LFFLFF'), ('c', 'grove', 'RRFRFFLF'),
    ('a', 'forest', '11'), ('b', 'forest', '8'), ('c', 'forest', 'RFFFFLF'),
    ('a', 'hall', '3'), ('b', 'hall', '3 mirrors'), ('c', 'room', '5');
