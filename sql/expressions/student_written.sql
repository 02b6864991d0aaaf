-- The student whom $name means. It has been noted in gradebook_note_student.
@student_written(name) =
(SELECT spelling.id FROM gradebook_student_spelling AS spelling WHERE spelling.written = $name)
