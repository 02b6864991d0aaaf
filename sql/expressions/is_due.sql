-- Whether the row $1 of gradebook_program_attempt needs judging.
($1.setup IS NOT NULL AND ($1.verdict IS NULL OR $1.verdict = 'judge_error' OR $1.grader IS NOT :grader))
