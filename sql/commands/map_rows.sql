-- The rows that a new map gets for one file. What is in doubt is left for the user to fill in.
SELECT CASE WHEN student_doubt IS NULL THEN s.id END AS student,
    CASE WHEN instant IS NOT NULL AND (:is_timed OR has_mapped_time) THEN submitted_at
        ELSE (SELECT reported_at FROM temp.reported WHERE program = t.program)
    END AS time,
    CASE WHEN s.id IS NULL THEN 'whose is it?'
        WHEN student_doubt IS NOT NULL THEN printf('is it of %s %s alone?', s.id, s.name)
        WHEN instant IS NULL OR late AND time_doubt IS NOT NULL OR @is_marked_late(t) THEN 'when did it come?'
    END AS note
FROM gradebook_program_earning AS t LEFT JOIN gradebook_hand_in USING (program)
LEFT JOIN gradebook_student AS s ON s.id = student
WHERE program IN (SELECT id FROM gradebook_program WHERE file_name = :file_name AND source = :source)
    AND exercise = :exercise
UNION ALL
SELECT s.id, NULL, CASE WHEN s.id IS NULL THEN 'whose is it?' END
FROM gradebook_passed_over AS p LEFT JOIN gradebook_student AS s ON s.id = @student_meant(p.student)
WHERE exercise = :exercise AND file_name = :file_name AND NOT :is_kept;
