-- The programs that came from the same file as the one that is being submitted, the newest first. The
-- same download may have been given from a folder higher up or lower down. Format 2 stored a Mac's
-- names in NFD.
WITH file AS (
    SELECT id FROM gradebook_program WHERE file_name = :file_name
    UNION ALL
    SELECT id FROM (
        SELECT own.id, composed(own.file_name) AS name FROM gradebook_student_spelling AS who
        CROSS JOIN gradebook_program AS own ON own.student = who.written
        WHERE who.id = :meant AND own.exercise = :exercise)
    WHERE substr('/' || name, -length(:file_name) - 1) = '/' || :file_name
        OR substr(:file_name, -length(name) - 1) = '/' || name)
SELECT p.id, p.source = :source AS is_identical, w.program IS NOT NULL AS is_withdrawn,
    p.id IN (SELECT program FROM gradebook_program_successor) AS is_superseded,
    @instant(p.time) - @instant(p.given_time) AS days_after
FROM (SELECT *, @day_start(submitted_at) AS time, @day_start(:time) AS given_time FROM gradebook_program) AS p
LEFT JOIN gradebook_program_withdrawal AS w ON w.program = p.id
WHERE p.id IN file AND p.exercise = :exercise
ORDER BY days_after DESC, p.id DESC;
