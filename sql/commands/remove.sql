-- Removes one row of the table :table, with the rows that are only its parts.
DELETE FROM gradebook_student WHERE :table = 'student' AND id = :id;
DELETE FROM gradebook_alias WHERE :table = 'student' AND what = 'student' AND id = :id;

DELETE FROM gradebook_assignment WHERE :table = 'assignment' AND id = :id;
DELETE FROM gradebook_rule WHERE :table = 'assignment' AND assignment = :id;

DELETE FROM gradebook_exercise WHERE :table = 'exercise' AND id = :id;
DELETE FROM gradebook_weight WHERE :table = 'exercise' AND exercise = :id;

DELETE FROM gradebook_puzzle WHERE :table = 'puzzle' AND id = :id AND ifnull(student, '') = ifnull(:student, '');
DELETE FROM gradebook_alias WHERE :table = 'alias' AND what = lower(:what) AND alias = :alias;

DELETE FROM gradebook_extension
WHERE :table = 'extension' AND assignment = :assignment AND @student_written(student) = @student_written(:student);
DELETE FROM gradebook_override
WHERE :table = 'override' AND assignment = :assignment AND @student_written(student) = @student_written(:student);
DELETE FROM gradebook_excuse
WHERE :table = 'excuse' AND assignment = :assignment AND @student_written(student) = @student_written(:student);
