-- What an upgrade has replaced. These fail while the caller's statement reads a table, which does no
-- harm: every call that writes tries again.
DROP TABLE IF EXISTS main.gradebook_old_setting; -- as format 2 named it
DROP TABLE IF EXISTS main.gradebook_replaced_setting;
DROP INDEX IF EXISTS main.gradebook_puzzle_key;
