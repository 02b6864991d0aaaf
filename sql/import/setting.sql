-- Imports settings, and counts those that change. The table's own checks refuse a bad value.
SELECT printf('line %d: %Q is not one of time_zone, utc_offset, date_order, encoding, suboptimal_credit and language', line, key)
FROM main.gradebook_read(:file) AS r
WHERE @setting_meant(r.key) NOT IN (SELECT key FROM main.gradebook_setting WHERE key <> 'format_version');

SELECT printf('lines %d and %d give %Q different values', min(line), max(line), key)
FROM main.gradebook_read(:file) GROUP BY @setting_meant(key) HAVING min(value) <> max(value);

REPLACE INTO main.gradebook_setting (key, value)
SELECT @setting_meant(key), CASE @setting_meant(key) WHEN 'date_order' THEN lower(nullif(value, '')) ELSE nullif(value, '') END
FROM main.gradebook_read(:file)
EXCEPT SELECT key, value FROM main.gradebook_setting;
SELECT changes();
