-- Whether Canvas has marked the program $program as late, and nothing here says why it should not be.
@is_marked_late(program) =
($program.program IN gradebook_marked_late AND $program.ms_late = 0
    AND NOT EXISTS (
        SELECT 1 FROM gradebook_own_deadline WHERE assignment = $program.assignment AND student = $program.student))
