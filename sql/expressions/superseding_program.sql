-- The reason that the command gives for withdrawing a program whose time or student it corrects.
('superseded by program ' || $1)
