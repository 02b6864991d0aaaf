-- Whether an active puzzle counts toward anyone's possible points.
($1.error IS NULL AND NOT $1.void)
