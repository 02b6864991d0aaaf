-- The program :new stands in the place of :old. One that a map ignores is its own successor.
INSERT INTO gradebook_program_withdrawal (program, reason)
VALUES (:old, CASE WHEN :new = :old THEN 'ignored by a map' ELSE 'superseded by program ' || :new END);
INSERT INTO gradebook_program_successor (program, successor) VALUES (:old, :new);
