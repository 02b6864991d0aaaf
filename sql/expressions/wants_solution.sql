-- Whether the assignment $1 takes no bare numbers.
EXISTS (SELECT 1 FROM gradebook_rule WHERE assignment = $1 AND accepts = 'solution')
