-- The roster $roster, with what a link to each student's page needs. The test by @fold is there to use its index.
@linked(roster) =
(SELECT id AS student, ifnull(nullif(name, ''), id) AS name, EXISTS (
    SELECT 1 FROM $roster AS other WHERE @fold(other.id) = @fold(own.id) AND lower(other.id) = lower(own.id) AND other.id <> own.id
) AS has_lookalike FROM $roster AS own)
