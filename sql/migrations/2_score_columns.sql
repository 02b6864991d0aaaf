-- Format 1 took a quiz's columns of scores for unknown puzzles. Their headings hold a puzzle's id, so
-- they would now count as answers.
INSERT OR IGNORE INTO main.gradebook_alias (what, alias, id)
SELECT 'column', puzzle, 'ignore' FROM (SELECT DISTINCT puzzle FROM main.gradebook_submission)
WHERE puzzle NOT IN (SELECT id FROM main.gradebook_puzzle)
    AND (puzzle LIKE '%[Score]' OR puzzle LIKE '%[Feedback]'
        OR puzzle LIKE '%[점수]' OR puzzle LIKE '%[의견]'
        OR puzzle LIKE 'Points - %' OR puzzle LIKE 'Feedback - %');
