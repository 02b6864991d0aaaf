-- Whether the assignment $assignment takes no bare numbers.
@wants_solution(assignment) =
EXISTS (SELECT 1 FROM gradebook_rule WHERE assignment = $assignment AND accepts = 'solution')
