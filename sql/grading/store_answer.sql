-- Stores a puzzle's answer, unless someone has edited or solved the puzzle in the meantime.
UPDATE main.gradebook_active SET grader = :grader, answer = :answer, error = :error
WHERE (puzzle, student) = (SELECT puzzle, student FROM main.gradebook_version WHERE id = :version)
    AND version = :version AND grader IS NULL;
