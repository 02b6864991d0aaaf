-- The format version of this gradebook, or the reason to leave it alone.
SELECT CASE
    WHEN CAST(value AS INTEGER) IS NOT value OR value + 0 < 1
        THEN printf('the format version of this gradebook, %Q, is not one that any release writes', value)
    WHEN value + 0 > :format
        THEN printf('this gradebook has format version %s, which is newer than this release''s %d; upgrade gridpuzzle',
                    value, :format)
    ELSE value + 0
END
FROM gradebook_setting WHERE key = 'format_version';
