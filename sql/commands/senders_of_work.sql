-- The students who have sent something for :assignment, and so have feedback to get back.
SELECT id FROM gradebook_student WHERE id IN (
    SELECT student FROM gradebook_program_attempt WHERE assignment IS :assignment
    UNION ALL SELECT student FROM gradebook_attempt WHERE assignment IS :assignment)
ORDER BY id;
