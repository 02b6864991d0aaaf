-- A bare date as the last moment of its day. Any other text stays as it is.
CASE WHEN length($1) = 10 THEN $1 || 'T23:59:59.999' ELSE $1 END
