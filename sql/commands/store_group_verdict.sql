-- Stores one group's verdict for :program and all that are identical. It must come before store_verdict.sql,
-- while the programs are still due. With no verdict, it takes away any old one.
DELETE FROM gradebook_group_verdict WHERE test_group = :group AND program IN @copies_due(:program, :setup, :judge);

INSERT INTO gradebook_group_verdict
SELECT program, :group, :setup, :verdict, nullif(:hint, '') FROM @copies_due(:program, :setup, :judge) WHERE :verdict IS NOT NULL;
