-- Whether the judged row $program of gradebook_program_attempt is a file in no language, such as a PDF.
@is_no_program(program) =
($program.verdict IS 'judge_error' AND $program.language IS NULL)
