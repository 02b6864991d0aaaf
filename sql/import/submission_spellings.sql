-- Matches each id in a file of submissions, so that its rows can be compared with those stored.
INSERT INTO main.gradebook_note_student SELECT DISTINCT student FROM main.gradebook_read(:file);
INSERT INTO main.gradebook_note_puzzle SELECT DISTINCT puzzle FROM main.gradebook_read(:file);
