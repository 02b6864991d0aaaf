-- A bare date as the first moment of its day. Any other text stays as it is.
@day_start(time) =
CASE WHEN length($time) = 10 THEN $time || 'T00:00' ELSE $time END
