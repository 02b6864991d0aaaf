-- Whether the row $1 of gradebook_program_attempt has an exercise, and no verdict that counts.
($1.setup IS NOT NULL AND ifnull($1.verdict, 'judge_error') = 'judge_error')
