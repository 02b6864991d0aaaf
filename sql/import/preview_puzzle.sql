-- The puzzle that :written would mean, if any. This follows a WITH that names gradebook_alias.
gradebook_puzzle AS (SELECT id FROM main.gradebook_puzzle)
SELECT meant FROM (SELECT @puzzle_meant(:written) AS meant)
WHERE meant IN (SELECT id FROM gradebook_puzzle);
