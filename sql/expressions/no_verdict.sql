-- What an UPDATE sets to erase a verdict.
@no_verdict() =
version = NULL, grader = NULL, verdict = NULL, got = NULL, hint = NULL
