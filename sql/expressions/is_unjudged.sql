-- Whether the row $program of gradebook_program_attempt has an exercise, and no verdict that counts.
@is_unjudged(program) =
($program.setup IS NOT NULL AND ifnull($program.verdict, 'judge_error') = 'judge_error')
