-- The reason that gradebook_undo gives. An import tells such a withdrawal from an instructor's by it.
@undone_reason(upload) =
('upload ' || $upload || ' was undone')
