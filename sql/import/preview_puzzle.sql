-- The puzzle that :written would mean, if any.
SELECT meant FROM (SELECT @main.puzzle_meant(:written) AS meant)
WHERE meant IN (SELECT id FROM main.gradebook_puzzle);
