-- Copies the program :old, with another :student, :time, :file_name or :source. NULL keeps the old one's.
INSERT INTO gradebook_program (id, student, exercise, file_name, source, submitted_at)
SELECT new.id, coalesce(:student, nullif(who.id, @unknown_sender(old.id)), @unknown_sender(new.id)),
    exercise, ifnull(:file_name, file_name), ifnull(:source, source), ifnull(:time, submitted_at)
FROM gradebook_program AS old, (SELECT max(id) + 1 AS id FROM gradebook_program) AS new
LEFT JOIN gradebook_student_spelling AS who ON who.written = old.student
WHERE old.id = :old;

INSERT INTO gradebook_hand_in (program, has_mapped_student, has_mapped_time, time_doubt)
SELECT (SELECT max(id) FROM gradebook_program), has_mapped_student, has_mapped_time, time_doubt
FROM gradebook_hand_in WHERE program = :old;

INSERT INTO gradebook_own_time SELECT (SELECT max(id) FROM gradebook_program) WHERE :old IN gradebook_own_time;

SELECT max(id) FROM gradebook_program;
