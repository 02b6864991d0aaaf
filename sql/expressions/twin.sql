-- The id of the imported submission that has the same identity as $1, or NULL.
(SELECT id FROM gradebook_submission
 WHERE written_at = $1.written_at AND student = $1.student AND puzzle = $1.puzzle
    AND answer = $1.answer AND occurrence = $1.occurrence)
