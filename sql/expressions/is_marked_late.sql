-- Whether Canvas has marked the program $program as late, and nothing here says why it should not be.
@is_marked_late(program) =
(($program.file_name GLOB '*_[Ll][Aa][Tt][Ee]_[0-9]*_[0-9]*_*' OR $program.file_name GLOB '*LATE_anon_*')
    AND $program.ms_late = 0
    AND NOT EXISTS (
        SELECT 1 FROM gradebook_own_deadline WHERE assignment = $program.assignment AND student = $program.student))
