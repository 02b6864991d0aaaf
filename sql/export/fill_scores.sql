-- Each grade to fill in, and what it rests on. Work that staff have withdrawn is evidence too, for a 0.
WITH evidence (student, assignment, basis) AS (
    SELECT student, assignment, :work_or_override FROM main.gradebook_match
    WHERE owner IS NOT NULL AND submission NOT IN (SELECT submission FROM main.gradebook_withdrawal_cause)
    UNION ALL
    SELECT who.id, e.assignment, :work_or_override FROM main.gradebook_program AS p
    CROSS JOIN main.gradebook_student_spelling AS who ON who.written = p.student
    CROSS JOIN main.gradebook_exercise_in_use AS e ON e.id = @main.exercise_meant(p.exercise)
    CROSS JOIN main.gradebook_program_verdict AS v ON v.program = p.id
    WHERE NOT @is_no_program(v) AND p.id NOT IN (SELECT program FROM main.gradebook_program_successor)
    UNION ALL
    SELECT student, assignment, :work_or_override FROM main.gradebook_own_grade
    UNION ALL
    SELECT student, assignment, :excuse FROM main.gradebook_own_excuse)
SELECT s.student, printf('%.15g', s.points), ifnull(e.basis, :nothing)
FROM main.gradebook_scores AS s
LEFT JOIN (SELECT student, assignment, max(basis) AS basis FROM evidence GROUP BY student, assignment) AS e
    ON e.student = s.student AND e.assignment IS s.assignment
WHERE :assignment IS NULL OR s.assignment = :assignment
ORDER BY s.student, s.assignment;
