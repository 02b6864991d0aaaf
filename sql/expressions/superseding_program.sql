-- The reason that the command gives for withdrawing a program whose time or student it corrects.
@superseding_program(program) =
('superseded by program ' || $program)
