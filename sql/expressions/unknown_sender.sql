-- What `gridpuzzle submit` stores as the student of the program $program, if its path names none. An alias for
-- it can never capture another file.
@unknown_sender(program) =
('program ' || $program)
