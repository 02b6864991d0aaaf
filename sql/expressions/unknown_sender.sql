-- What `gridpuzzle submit` stores as the student of the program $1, if its path names none. An alias for
-- it can never capture another file.
('program ' || $1)
