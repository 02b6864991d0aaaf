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
SELECT p.id, who.id AS student, p.source = :source AS is_identical, w.program IS NOT NULL AS is_withdrawn,
    p.id IN (SELECT program FROM gradebook_program_successor) AS is_superseded,
    h.has_mapped_student, h.has_mapped_time,
    -- If an earlier submit had this very --at, the file was not there then, so that is not its time.
    p.id IN gradebook_own_time OR h.time_doubt IS NOT 'no time' AND EXISTS (
        SELECT 1 FROM gradebook_program AS earlier
        WHERE earlier.id < p.id AND earlier.exercise = :exercise AND earlier.submitted_at = :time) AS has_own_time,
    -- A time that can be read corrects one that cannot, as an earlier one would.
    CASE WHEN @instant(p.given_time) IS NOT NULL THEN ifnull(@instant(p.time) - @instant(p.given_time), 1)
        WHEN @instant(p.time) IS NULL THEN 0 ELSE -1
    END AS days_after,
    EXISTS (SELECT 1 FROM gradebook_program_successor WHERE program = p.id AND successor = p.id) AS is_ignored,
    CASE WHEN p.id IN gradebook_single_program THEN p.source END AS single_program
FROM (SELECT *, @day_start(submitted_at) AS time, @day_start(:time) AS given_time FROM gradebook_program) AS p
LEFT JOIN gradebook_student_spelling AS who ON who.written = p.student
LEFT JOIN gradebook_program_withdrawal AS w ON w.program = p.id
LEFT JOIN gradebook_hand_in AS h ON h.program = p.id
WHERE p.id IN file AND p.exercise = :exercise
ORDER BY days_after DESC, p.id DESC;
