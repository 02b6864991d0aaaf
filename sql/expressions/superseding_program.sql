-- The reason that `gridpuzzle submit` gives for withdrawing a program whose time it corrects.
('superseded by program ' || $1)
