-- The programs that need judging under $setup by the grader $judge, and are identical to $program.
@copies_due(program, setup, judge) =
(SELECT t.program FROM gradebook_program AS p
CROSS JOIN gradebook_program AS copy ON length(copy.source) IS length(p.source)
    AND copy.source IS p.source AND language_of(copy.file_name) IS language_of(p.file_name)
CROSS JOIN gradebook_program_attempt AS t ON t.program = copy.id
WHERE p.id = $program AND t.setup = $setup AND @is_due(t, $judge))
