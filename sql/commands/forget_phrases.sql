-- Before store_phrase.sql.
DELETE FROM gradebook_program_phrase WHERE program IN @copies_due(:program, :setup, :judge);
