-- Gives each program that needs judging the verdicts of an identical one, if there is any. Its own verdict comes
-- last, so that until then it is still due.
REPLACE INTO gradebook_group_verdict
SELECT paired.program, test_group, setup, verdict, hint
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_group_verdict AS v ON v.program = donor;

DELETE FROM gradebook_program_story WHERE program IN (SELECT program FROM @with_donor(:judge) WHERE donor IS NOT NULL);
INSERT INTO gradebook_program_story
SELECT paired.program, diagnostics, last_words, verdict_there, family, passes, basics, traps, speed, input, entry, rival
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_program_story AS story ON story.program = donor;

DELETE FROM gradebook_program_phrase WHERE program IN (SELECT program FROM @with_donor(:judge) WHERE donor IS NOT NULL);
INSERT INTO gradebook_program_phrase
SELECT paired.program, part, position, format, arguments
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_program_phrase AS phrase ON phrase.program = donor;

REPLACE INTO gradebook_program_verdict
SELECT paired.program, setup, grader, language, verdict, passed, tests, cpu_ms, memory_kb,
    hint, mistake, description, case_no, expected, got, input
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_program_verdict AS v ON v.program = donor;

SELECT changes();
