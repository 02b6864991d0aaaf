-- Supersedes the program :old by one with another :student or another :time; NULL keeps the old one's.
INSERT INTO gradebook_program (id, student, exercise, file_name, source, submitted_at)
SELECT new.id, coalesce(:student, nullif(who.id, @unknown_sender(old.id)), @unknown_sender(new.id)),
    exercise, file_name, source, ifnull(:time, submitted_at)
FROM gradebook_program AS old, (SELECT max(id) + 1 AS id FROM gradebook_program) AS new
LEFT JOIN gradebook_student_spelling AS who ON who.written = old.student
WHERE old.id = :old;

INSERT INTO gradebook_program_withdrawal (program, reason)
SELECT :old, 'superseded by program ' || max(id) FROM gradebook_program;
INSERT INTO gradebook_program_successor (program, successor) SELECT :old, max(id) FROM gradebook_program;
