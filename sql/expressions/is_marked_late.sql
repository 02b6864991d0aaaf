-- Whether Canvas has marked the program $1 as late, and nothing here says why it should not be.
($1.file_name GLOB '*_[Ll][Aa][Tt][Ee]_[0-9]*_[0-9]*_*' AND $1.ms_late = 0
    AND EXISTS (SELECT 1 FROM gradebook_terms WHERE assignment = $1.assignment AND due IS NOT NULL)
    AND NOT EXISTS (
        SELECT 1 FROM gradebook_own_deadline WHERE assignment = $1.assignment AND student = $1.student))
