-- The table of `gridpuzzle judge --into`: the id, the keys of the JSON, and what tells that a row has changed.
CREATE TABLE IF NOT EXISTS VERDICTS (
    id NOT NULL PRIMARY KEY, file TEXT, language TEXT, verdict TEXT, passed INTEGER, tests INTEGER,
    cpu_ms INTEGER, memory_kb INTEGER, hint TEXT, mistake TEXT, family TEXT, counterexample TEXT, digest INTEGER);
