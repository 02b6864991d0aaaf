-- The imported submissions of one student to one puzzle, however the two were written.
SELECT CASE w.cause WHEN 'superseded' THEN :superseded WHEN 'undone' THEN :undone ELSE :current END,
    s.id, s.answer, ifnull(reread.submitted_at, s.submitted_at), s.written_at, s.occurrence
FROM main.gradebook_student_spelling AS who
CROSS JOIN main.gradebook_puzzle_spelling AS what
CROSS JOIN main.gradebook_submission AS s ON s.student = who.written AND s.puzzle = what.written
LEFT JOIN main.gradebook_reread_time AS reread ON reread.submission = s.id
LEFT JOIN main.gradebook_withdrawal_cause AS w ON w.submission = s.id
WHERE who.id = :student AND what.id = :puzzle AND s.occurrence IS NOT NULL;
