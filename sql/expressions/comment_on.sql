-- The comment of the override whose rowid is $override. An unfinished upgrade has yet to add that column, and the
-- name then means the outer NULL.
@comment_on(override) =
(SELECT (SELECT comment FROM gradebook_override WHERE rowid = $override) FROM (SELECT NULL AS comment))
