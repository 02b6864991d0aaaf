-- Each program that stands, with what its path may be checked against.
SELECT program, exercise, student, file_name, has_mapped_student
FROM gradebook_program_attempt LEFT JOIN gradebook_hand_in USING (program);
