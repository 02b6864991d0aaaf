-- Makes the table of settings, and each row that it lacks. It holds the format version, so it belongs
-- to the migration runner and to no migration.
CREATE TABLE IF NOT EXISTS main.gradebook_setting (
    key   TEXT NOT NULL PRIMARY KEY,
    value,
    CONSTRAINT "key is date_order, time_zone, utc_offset, encoding, suboptimal_credit or language"
        CHECK (key IN ('format_version',
            'date_order', 'time_zone', 'utc_offset', 'encoding', 'suboptimal_credit', 'language')),
    CONSTRAINT "language is en or ko" CHECK (key <> 'language' OR lower(value) IN ('en', 'ko')),
    CONSTRAINT "date_order is mdy or dmy"
        CHECK (key <> 'date_order' OR lower(value) IN ('mdy', 'dmy')),
    CONSTRAINT "time_zone is a name such as America/New_York, or NULL"
        CHECK (key <> 'time_zone' OR value GLOB '[A-Za-z]*' AND value NOT GLOB '*[^A-Za-z0-9/_+-]*'),
    CONSTRAINT "utc_offset is like +09:00, or a whole number of hours"
        CHECK (key <> 'utc_offset'
            OR value GLOB '[-+][01][0-9]:[0-5][0-9]' AND substr(value, 2, 2) <= '14'
            OR CAST(value AS NUMERIC) = value AND CAST(value AS INTEGER) = value
                AND abs(value) <= 14),
    CONSTRAINT "suboptimal_credit is a number from 0 to 1"
        CHECK (key <> 'suboptimal_credit'
            OR CAST(value AS NUMERIC) = value AND value + 0 BETWEEN 0 AND 1)
);

INSERT OR IGNORE INTO main.gradebook_setting (key, value) VALUES
    ('date_order', NULL),
    ('utc_offset', '+00:00'),
    ('encoding', NULL),
    ('suboptimal_credit', 0),
    ('time_zone', NULL),
    ('language', 'en');
