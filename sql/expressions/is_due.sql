-- Whether `gridpuzzle grade` must judge the row $1 of gradebook_program_attempt.
(@is_unjudged($1) OR $1.setup IS NOT NULL AND $1.grader IS NOT :grader)
