-- Every file that has come in for :exercise, withdrawn or not. One that has not been superseded has its student, and
-- tells whether it is their latest, and is in no doubt.
SELECT roster.student, file_name, has_lookalike, age = 1 AND student_doubt IS NULL FROM (
    SELECT who.id AS student, p.file_name, evidence.student_doubt,
        row_number() OVER (PARTITION BY who.id ORDER BY t.instant DESC, p.id DESC) AS age
    FROM gradebook_program AS p
    JOIN gradebook_student_spelling AS who ON who.written = p.student
    LEFT JOIN gradebook_program_instant AS t ON t.program = p.id
    LEFT JOIN gradebook_hand_in AS evidence ON evidence.program = p.id
    WHERE @exercise_meant(p.exercise) = :exercise AND p.id NOT IN (SELECT program FROM gradebook_program_successor))
LEFT JOIN @linked(gradebook_student) AS roster USING (student)
UNION ALL
SELECT NULL, file_name, NULL, NULL FROM gradebook_program
WHERE @exercise_meant(exercise) = :exercise AND id IN (SELECT program FROM gradebook_program_successor)
UNION ALL
SELECT NULL, file_name, NULL, NULL FROM gradebook_passed_over WHERE exercise = :exercise;
