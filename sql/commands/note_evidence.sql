-- Notes what a program's student and time rest on. The time's part changes only if :has_this_time.
INSERT INTO gradebook_hand_in (program, has_mapped_student, has_mapped_time, time_doubt)
VALUES (:program, :has_mapped_student, :has_this_time AND :has_mapped_time,
    CASE WHEN :has_this_time THEN :time_doubt END)
ON CONFLICT (program) DO UPDATE SET
    has_mapped_student = has_mapped_student OR :has_mapped_student,
    has_mapped_time = has_mapped_time OR excluded.has_mapped_time,
    time_doubt = CASE WHEN :has_this_time AND NOT has_mapped_time THEN :time_doubt ELSE time_doubt END;
