-- Whether an active puzzle counts toward anyone's possible points.
@counts(puzzle) =
($puzzle.error IS NULL AND NOT $puzzle.void)
