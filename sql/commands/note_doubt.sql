-- Notes why a program may be another student's.
INSERT INTO gradebook_hand_in (program, student_doubt) VALUES (:program, :doubt)
ON CONFLICT (program) DO UPDATE SET student_doubt = :doubt;
