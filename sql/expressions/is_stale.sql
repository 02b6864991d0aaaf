-- Whether a verdict is on another puzzle, or another version, than the one that now applies.
($1.version IS NOT NULL
    AND $1.version IS NOT (SELECT version FROM gradebook_match WHERE submission = $1.submission))
