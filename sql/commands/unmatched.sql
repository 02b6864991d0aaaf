-- The programs for which `gridpuzzle submit` found no student, and which still have none.
SELECT program, file_name FROM gradebook_program_attempt WHERE student = @unknown_sender(program) ORDER BY program;
