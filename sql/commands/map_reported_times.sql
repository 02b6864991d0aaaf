-- Worked out once, for SQL_COMMANDS_MAP_ROWS.
CREATE TEMP TABLE reported (program INTEGER PRIMARY KEY, reported_at);
REPLACE INTO reported SELECT program, reported_at FROM gradebook_late_in_worksheet;
