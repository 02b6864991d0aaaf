-- Adds a file as a program. :student is NULL if its path names none.
INSERT INTO gradebook_program (id, student, exercise, file_name, source, submitted_at)
SELECT id, ifnull(:student, @unknown_sender(id)), :exercise, :file_name, :source, :time
FROM (SELECT ifnull(max(id), 0) + 1 AS id FROM gradebook_program);
