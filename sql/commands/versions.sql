-- The programs that came from the same file as the one that is being submitted, the newest first. The
-- same download may have been given from a folder higher up or lower down. One that is withdrawn is
-- neither later nor earlier.
SELECT p.id, p.source = :source AS is_identical,
    ifnull(given.instant < t.instant, false) AS is_later, ifnull(given.instant > t.instant, false) AS is_earlier
FROM (SELECT @instant(time) AS instant FROM (SELECT @day_start(:time) AS time)) AS given
CROSS JOIN gradebook_program AS p
LEFT JOIN gradebook_program_attempt AS t ON t.program = p.id
WHERE p.id IN (
        SELECT id FROM gradebook_program WHERE file_name = :file_name
        UNION ALL
        SELECT own.id FROM gradebook_student_spelling AS who
        CROSS JOIN gradebook_program AS own ON own.student = who.written
        WHERE who.id = :meant AND (substr(own.file_name, -length(:file_name) - 1) = '/' || :file_name
            OR substr(:file_name, -length(own.file_name) - 1) = '/' || own.file_name))
    AND p.exercise = :exercise AND NOT EXISTS (
        SELECT 1 FROM gradebook_program_withdrawal WHERE program = p.id AND reason GLOB @superseding_program('*'))
ORDER BY t.instant DESC, p.id DESC;
