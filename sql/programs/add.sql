-- Adds a file as a program, unless it is there already, and returns whether it did. A time that the
-- user gave and that is earlier corrects the stored one. A later one does not, since a folder that is
-- downloaded again holds the old files too.
WITH given AS (SELECT @day_start(:time) AS time)
INSERT INTO gradebook_program (student, exercise, file_name, source, submitted_at)
SELECT :student, :exercise, :file_name, :source, :time FROM given
WHERE NOT EXISTS (
    SELECT 1 FROM gradebook_program AS p
    LEFT JOIN gradebook_program_attempt AS standing ON standing.program = p.id
    LEFT JOIN gradebook_program_withdrawal AS w ON w.program = p.id
    WHERE @is_same_file(p) AND ifnull(w.reason, '') NOT GLOB @superseding_program('*')
        AND (:is_time_given AND @instant(given.time) < standing.instant) IS NOT true);

SELECT changes();

INSERT OR IGNORE INTO gradebook_program_withdrawal (program, reason)
SELECT id, @superseding_program(newest)
FROM (SELECT id, max(id) OVER () AS newest FROM gradebook_program AS p WHERE changes() AND @is_same_file(p))
WHERE id < newest;
