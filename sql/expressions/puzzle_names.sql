-- A table of every name that a puzzle has.
@puzzle_names() =
(SELECT DISTINCT id AS name, id FROM gradebook_puzzle
 UNION ALL
 SELECT alias, id FROM gradebook_alias WHERE what = 'puzzle')
