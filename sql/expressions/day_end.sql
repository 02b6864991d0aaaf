-- A bare date as the last moment of its day. Any other text stays as it is.
@day_end(time) =
CASE WHEN length($time) = 10 THEN $time || 'T23:59:59.999' ELSE $time END
