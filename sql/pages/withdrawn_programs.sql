-- How many of a student's programs for an exercise the staff have withdrawn, or NULL. A file that was no program is not
-- counted: it is named, if nothing else stands.
SELECT nullif(sum(NOT @is_no_program(v) AND next.successor IS NULL), 0) AS count,
    CASE WHEN NOT EXISTS (SELECT 1 FROM main.gradebook_program_attempt WHERE student = :student AND exercise = :task)
        THEN min(CASE WHEN @is_no_program(v) THEN @after_last(p.file_name, '/') END)
    END AS unrun
FROM main.gradebook_student_spelling AS who
CROSS JOIN main.gradebook_program AS p ON p.student = who.written
CROSS JOIN main.gradebook_program_withdrawal AS w ON w.program = p.id
LEFT JOIN main.gradebook_program_verdict AS v ON v.program = p.id
LEFT JOIN main.gradebook_program_successor AS next ON next.program = p.id
WHERE who.id = :student AND @main.exercise_meant(p.exercise) = :task AND ifnull(next.successor, p.id) = p.id;
