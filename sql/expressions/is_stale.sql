-- Whether a verdict is on another puzzle, or another version, than the one that now applies.
@is_stale(verdict) =
($verdict.version IS NOT NULL
    AND $verdict.version IS NOT (SELECT version FROM gradebook_match WHERE submission = $verdict.submission))
