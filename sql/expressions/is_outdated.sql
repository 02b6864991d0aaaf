-- Whether the version of the row $graded was graded under another `accepts` than its assignment has now.
@is_outdated(graded) =
(@wants_solution($graded.assignment) <> ($graded.version IN gradebook_solution_only))
