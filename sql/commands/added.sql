-- What `gridpuzzle submit` has just stored, for the user to check.
SELECT program, ifnull(s.id, '(nobody)') AS student, s.name, file_name AS file,
    trim(CASE WHEN student_doubt IS NULL THEN '' ELSE 'doubtful student, ' END
        || CASE WHEN language_of(file_name) IS NULL THEN 'in no language'
            WHEN instant IS NULL THEN 'unreadable time'
            WHEN late THEN 'late'
            WHEN @is_marked_late(t) THEN 'Canvas marks it late'
            ELSE ''
        END, ', ') AS note
FROM gradebook_program_earning AS t LEFT JOIN gradebook_hand_in USING (program)
LEFT JOIN gradebook_student AS s ON s.id = student
WHERE program > :after ORDER BY program;
