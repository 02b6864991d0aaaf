-- How many of a student's programs for an exercise the staff have withdrawn; NULL for none.
SELECT nullif(count(*), 0) AS count
FROM main.gradebook_student_spelling AS who
CROSS JOIN main.gradebook_program AS p ON p.student = who.written
CROSS JOIN main.gradebook_program_withdrawal AS w ON w.program = p.id
WHERE who.id = :student AND @main.exercise_meant(p.exercise) = :task
    AND p.id NOT IN (SELECT program FROM main.gradebook_program_successor);
