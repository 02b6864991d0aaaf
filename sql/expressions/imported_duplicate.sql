-- The id of the imported submission that has the same identity as $submission, or NULL.
@imported_duplicate(submission) =
(SELECT id FROM gradebook_submission
 WHERE written_at = $submission.written_at AND student = $submission.student AND puzzle = $submission.puzzle
    AND answer = $submission.answer AND occurrence = $submission.occurrence)
