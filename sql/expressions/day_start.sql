-- A bare date as the first moment of its day. Any other text stays as it is.
CASE WHEN length($1) = 10 THEN $1 || 'T00:00' ELSE $1 END
