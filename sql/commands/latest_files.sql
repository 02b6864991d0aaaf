-- Each student's latest file for :exercise, withdrawn or not, unless it may be someone else's.
SELECT student, file_name, has_lookalike FROM (
    SELECT who.id AS student, p.file_name, evidence.student_doubt,
        row_number() OVER (PARTITION BY who.id ORDER BY t.instant DESC, p.id DESC) AS age
    FROM gradebook_program AS p
    JOIN gradebook_student_spelling AS who ON who.written = p.student
    LEFT JOIN gradebook_program_instant AS t ON t.program = p.id
    LEFT JOIN gradebook_hand_in AS evidence ON evidence.program = p.id
    WHERE @exercise_meant(p.exercise) = :exercise AND p.id NOT IN (SELECT program FROM gradebook_program_successor))
JOIN @linked(gradebook_student) USING (student)
WHERE age = 1 AND student_doubt IS NULL;
