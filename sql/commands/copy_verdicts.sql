-- Gives each program that needs judging the verdicts of an identical one, if there is any. Its own verdict comes
-- last, so that until then it is still due.
REPLACE INTO gradebook_group_verdict
SELECT paired.program, test_group, setup, verdict, hint
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_group_verdict AS v ON v.program = donor;

DELETE FROM gradebook_program_story WHERE program IN (SELECT program FROM @with_donor(:judge) WHERE donor IS NOT NULL);
INSERT INTO gradebook_program_story
SELECT paired.program, reason, detail, notes, basics, traps, speed, input, entry, rival
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_program_story AS story ON story.program = donor;

REPLACE INTO gradebook_program_verdict
SELECT paired.program, setup, grader, language, verdict, passed, tests, cpu_ms, memory_kb,
    hint, mistake, description, case_no, expected, got, input
FROM @with_donor(:judge) AS paired CROSS JOIN gradebook_program_verdict AS v ON v.program = donor;

SELECT changes();
