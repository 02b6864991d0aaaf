-- Whether a grader of version $grader must judge the row $program of gradebook_program_attempt.
@is_due(program, grader) =
(@is_unjudged($program) OR $program.setup IS NOT NULL AND $program.grader IS NOT $grader)
