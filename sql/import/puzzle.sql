-- Imports puzzles, in the same way as students. A broken grid is kept, and found when it is solved.
SELECT printf('lines %d and %d describe the puzzle %Q differently', min(line), max(line), id)
FROM main.gradebook_read(:file)
GROUP BY id, student
HAVING count(DISTINCT printf('%Q%Q%Q%Q%Q%Q', assignment, kind, grid, k, points, void)) > 1;

SELECT printf('line %d: the puzzle %Q is new, so it needs a kind and a grid', line, id) FROM main.gradebook_read(:file) AS r
WHERE (kind IS NULL OR grid IS NULL)
    AND NOT EXISTS (SELECT 1 FROM main.gradebook_puzzle WHERE id = r.id AND ifnull(student, '') = ifnull(r.student, ''));

SELECT count(*) FROM (
    SELECT id, ifnull(student, '')
    FROM main.gradebook_read(:file)
    EXCEPT SELECT puzzle, student FROM main.gradebook_active);

INSERT INTO main.gradebook_puzzle (id, assignment, kind, grid, k, points, student, void)
SELECT new.id, nullif(coalesce(new.assignment, old.assignment), ''), ifnull(new.kind, old.kind), ifnull(new.grid, old.grid),
    nullif(coalesce(new.k, old.k), ''), ifnull(nullif(coalesce(new.points, old.points), ''), 1),
    nullif(new.student, ''), ifnull(nullif(coalesce(new.void, old.void), ''), 0)
FROM main.gradebook_read(:file) AS new
LEFT JOIN main.gradebook_puzzle AS old
    ON old.id = new.id AND ifnull(old.student, '') = ifnull(new.student, '')
WHERE true ON CONFLICT (id, ifnull(student, '')) DO UPDATE
SET assignment = excluded.assignment, kind = excluded.kind, grid = excluded.grid, k = excluded.k,
    points = excluded.points, void = excluded.void;
