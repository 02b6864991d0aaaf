-- Stores the story of :program and of all that are identical. It must come before store_verdict.sql, while the
-- programs are still due.
REPLACE INTO gradebook_program_story
SELECT program, :diagnostics, :last_words, :verdict_there, :family, :passes, :basics, :traps, :speed, :shown_input, :entry, :rival
FROM @copies_due(:program, :setup, :judge);
