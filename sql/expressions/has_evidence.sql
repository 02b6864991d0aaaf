-- Whether the row $grade of gradebook_scores rests on anything: work, an override or an excuse. Work that staff have
-- withdrawn is evidence too, for a 0. Each + keeps SQLite to the index by student.
@has_evidence(grade) =
($grade.points > 0 OR EXISTS (
    SELECT 1 FROM gradebook_match
    WHERE student = $grade.student AND +assignment IS $grade.assignment AND +owner IS NOT NULL
        AND submission NOT IN (SELECT submission FROM gradebook_withdrawal_cause)
) OR EXISTS (
    SELECT 1 FROM gradebook_student_spelling AS who
    CROSS JOIN gradebook_program AS p ON p.student = who.written
    CROSS JOIN gradebook_exercise_in_use AS e ON e.id = @exercise_meant(p.exercise)
    CROSS JOIN gradebook_program_verdict AS v ON v.program = p.id
    WHERE who.id = $grade.student AND e.assignment IS $grade.assignment AND NOT @is_no_program(v)
        AND p.id NOT IN (SELECT program FROM gradebook_program_successor)
) OR EXISTS (
    SELECT 1 FROM gradebook_student_spelling AS who CROSS JOIN gradebook_override AS o ON o.student = who.written
    WHERE who.id = $grade.student AND nullif(o.assignment, '') IS $grade.assignment
) OR @is_excused($grade))
