-- A quick look for rows that were written with triggers off: a puzzle or a program too many or too few,
-- another zone, an exercise with no seed, or a submission after the last that was graded.
SELECT (SELECT count(*) FROM main.gradebook_puzzle) <> (SELECT count(*) FROM main.gradebook_active)
    OR (SELECT count(*) FROM main.gradebook_program)
        <> (SELECT count(*) FROM main.gradebook_program_verdict)
    OR EXISTS (SELECT 1 FROM main.gradebook_new_zone)
    OR EXISTS (SELECT 1 FROM main.gradebook_exercise WHERE seed IS NULL)
    OR EXISTS (SELECT 1 FROM main.gradebook_untracked_submission WHERE id > ifnull(
        (SELECT submission FROM main.gradebook_verdict WHERE version IS NOT NULL
         ORDER BY submission DESC LIMIT 1), 0));
