-- The known mistakes that best explain the wrong number of the submission :attempt. One match is often chance. So a
-- mistake must give the student's wrong number on two puzzles, and on most of those where it or the student is wrong.
WITH fit AS (
    SELECT kind, mistake, sum(agrees) AS puzzles FROM (
        SELECT v.kind, suspect.mistake, max(t.verdict = 'wrong' AND t.got = m.got) AS agrees
        FROM main.gradebook_verdict AS own
        CROSS JOIN main.gradebook_version AS v ON v.id = own.version
        CROSS JOIN main.gradebook_mistake AS suspect ON suspect.version = own.version AND suspect.got = own.got
        CROSS JOIN main.gradebook_attempt AS t ON t.student = :student
        CROSS JOIN main.gradebook_mistake AS m ON m.version = t.version AND m.mistake = suspect.mistake
        WHERE own.submission = :attempt AND (t.verdict = 'wrong' OR t.verdict = 'correct' AND m.caught)
            AND (SELECT kind FROM main.gradebook_version WHERE id = t.version) = v.kind COLLATE NOCASE
        GROUP BY suspect.mistake, t.puzzle)
    GROUP BY mistake HAVING sum(agrees) >= 2 AND 2 * sum(agrees) > count(*))
SELECT * FROM fit WHERE puzzles = (SELECT max(puzzles) FROM fit);
