-- What format 2 has replaced. These fail while the caller's statement reads a table, which does no
-- harm: every call that writes tries again.
DROP TABLE IF EXISTS main.gradebook_old_setting;
DROP INDEX IF EXISTS main.gradebook_puzzle_key;
