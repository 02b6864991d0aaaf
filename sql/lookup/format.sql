-- The format version of this gradebook, or the reason to leave it alone.
SELECT CASE
    WHEN CAST(value AS INTEGER) IS NOT value OR value + 0 < 1
        THEN printf('this gradebook has format version %Q, which no release writes', value)
    WHEN value + 0 > :format
        THEN printf('this gradebook has format version %s, ', value)
            || printf('which is newer than this release''s %d; upgrade gridpuzzle', :format)
    ELSE value + 0
END
FROM main.gradebook_setting WHERE key = 'format_version';
