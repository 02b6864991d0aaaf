-- How many of a student's submissions for a puzzle the staff have withdrawn; NULL for none.
SELECT nullif(count(*), 0) AS count, NULL AS unrun
FROM main.gradebook_match CROSS JOIN main.gradebook_withdrawal AS w USING (submission)
WHERE student = :student AND puzzle = :task
    AND submission NOT IN (SELECT submission FROM main.gradebook_withdrawal_cause);
