-- Refuses to remove a row of the table :table while anything depends on it.
INSERT INTO gradebook_note_student SELECT :student WHERE :student IS NOT NULL;

WITH dependent (parent, name, what) AS (
    SELECT 'student', student, 'a submission' FROM gradebook_attempt
    UNION ALL SELECT 'student', student, 'a program' FROM gradebook_program_attempt
    UNION ALL SELECT 'student', student, 'a personal puzzle' FROM gradebook_active
    UNION ALL SELECT 'student', student, 'an extension' FROM gradebook_own_deadline
    UNION ALL SELECT 'student', student, 'an override' FROM gradebook_own_grade
    UNION ALL SELECT 'student', student, 'an excuse' FROM gradebook_own_excuse
    UNION ALL SELECT 'assignment', assignment, 'a puzzle' FROM gradebook_active
    UNION ALL SELECT 'assignment', assignment, 'an exercise' FROM gradebook_exercise_in_use
    UNION ALL SELECT 'assignment', assignment, 'an extension' FROM gradebook_extension
    UNION ALL SELECT 'exercise', exercise, 'a program' FROM gradebook_program_attempt
    UNION ALL SELECT 'puzzle', puzzle, 'a submission' FROM gradebook_attempt
        WHERE owner = ifnull(@student_written(:student), '')
    UNION ALL SELECT 'alias', :id, 'a submission' FROM gradebook_submission
        WHERE @fold(:alias) = @fold(CASE lower(:what) WHEN 'student' THEN student WHEN 'puzzle' THEN puzzle END)
            AND id NOT IN (SELECT submission FROM gradebook_withdrawal)
    UNION ALL SELECT 'alias', :id, 'a program' FROM gradebook_program
        WHERE lower(:what) = 'student' AND @fold(:alias) = @fold(student)
            AND id NOT IN (SELECT program FROM gradebook_program_withdrawal))
SELECT printf('the %s %Q is kept, since %s depends on it', :table, ifnull(:alias, name), what) FROM dependent
WHERE parent = :table AND name IS :id;
