-- Solves a batch of new or edited puzzles. The mistakes come first, since the answer marks a puzzle
-- as done.
INSERT INTO gradebook_mistake (version, mistake, got, caught, description)
SELECT v.id, m.mistake, m.got, m.caught, m.description
FROM gradebook_version AS v CROSS JOIN puzzle_mistakes(v.kind, v.grid, v.k) AS m
WHERE v.id IN (
        SELECT version FROM gradebook_active
        WHERE grader IS NULL ORDER BY puzzle, student LIMIT 100)
    AND NOT EXISTS (SELECT 1 FROM gradebook_mistake WHERE version = v.id)
    AND gradebook_can_diagnose(v.kind, v.grid, v.k) AND m.got IS NOT NULL;

UPDATE gradebook_active SET (grader, error, answer) = (
    SELECT :grader, puzzle_error(kind, grid, k),
        CASE WHEN puzzle_error(kind, grid, k) IS NULL THEN puzzle_answer(kind, grid, k) END
    FROM gradebook_version WHERE id = gradebook_active.version)
WHERE (puzzle, student) IN (
        SELECT puzzle, student FROM gradebook_active
        WHERE grader IS NULL ORDER BY puzzle, student LIMIT 100)
    -- Another connection may have edited one between the two statements.
    AND (EXISTS (SELECT 1 FROM gradebook_mistake WHERE version = gradebook_active.version)
        OR NOT (SELECT gradebook_can_diagnose(kind, grid, k)
                FROM gradebook_version WHERE id = gradebook_active.version));

SELECT changes();
