-- Whether Canvas has marked the program $program as late, though its time here is not past the class's deadline.
-- An extension does not settle that, since the program may have missed the extension too.
@is_marked_late(program) =
($program.program IN gradebook_marked_late AND NOT EXISTS (
    SELECT 1 FROM gradebook_class_deadline WHERE assignment = $program.assignment AND instant < $program.instant))
