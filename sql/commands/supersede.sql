-- The program :new stands in the place of :old.
INSERT INTO gradebook_program_withdrawal (program, reason) VALUES (:old, 'superseded by program ' || :new);
INSERT INTO gradebook_program_successor (program, successor) VALUES (:old, :new);
