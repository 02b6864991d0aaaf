-- For ORDER BY: the work that counts, and then the latest. The names are as in standing.sql.
work.share > 0 DESC, @standing($1) DESC, work.instant DESC, $1 DESC
