-- Takes in the rows that were written with triggers off, and those of a format that lacked a trigger.
INSERT INTO main.gradebook_note_student
SELECT name FROM main.gradebook_untracked_name WHERE what = 'student'
UNION SELECT student FROM main.gradebook_submission;
INSERT INTO main.gradebook_note_puzzle SELECT DISTINCT puzzle FROM main.gradebook_submission;
INSERT INTO main.gradebook_rematch SELECT what, name FROM main.gradebook_untracked_name;
INSERT INTO main.gradebook_refresh SELECT puzzle, student FROM main.gradebook_untracked_puzzle;

INSERT INTO main.gradebook_note_override
SELECT student, assignment FROM main.gradebook_override
WHERE (student, ifnull(assignment, '')) NOT IN (SELECT student, assignment FROM main.gradebook_override_moment);

DELETE FROM main.gradebook_instants_zone;
INSERT INTO main.gradebook_read_times SELECT zone FROM main.gradebook_new_zone;

-- This makes the trigger draw a seed.
UPDATE main.gradebook_exercise SET seed = NULL WHERE seed IS NULL;

INSERT OR IGNORE INTO main.gradebook_program_verdict (program) SELECT id FROM main.gradebook_program;
DELETE FROM main.gradebook_program_verdict WHERE program NOT IN (SELECT id FROM main.gradebook_program);

INSERT INTO main.gradebook_verdict (submission) SELECT id FROM main.gradebook_untracked_submission;
DELETE FROM main.gradebook_verdict WHERE submission NOT IN (SELECT id FROM main.gradebook_submission);
UPDATE main.gradebook_verdict SET @no_verdict()
WHERE submission IN (
    SELECT m.submission FROM main.gradebook_match AS m
    CROSS JOIN main.gradebook_verdict AS v ON v.submission = m.submission
    WHERE v.version IS NOT NULL AND v.version IS NOT m.version);
