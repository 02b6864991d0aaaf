-- The last step of gradebook_init: a gradebook counts as made once it has a format version.
INSERT OR IGNORE INTO gradebook_setting (key, value) VALUES
    ('date_order', NULL),
    ('utc_offset', '+00:00'),
    ('encoding', NULL),
    ('suboptimal_credit', 0),
    ('format_version', :format);
