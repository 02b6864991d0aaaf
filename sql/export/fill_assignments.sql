-- The assignments to fill in: :assignment, or all if that is NULL. Where students have puzzles of their
-- own, the points possible are the most that anyone has.
SELECT ifnull(assignment, 'puzzles'), printf('%.15g', max(possible)) FROM main.gradebook_scores
WHERE :assignment IS NULL OR assignment = :assignment
GROUP BY assignment ORDER BY assignment;
