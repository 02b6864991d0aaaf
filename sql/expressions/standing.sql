-- Of a student's work on one task, that with the highest standing decides the score. `a` is the
-- assignment, and `work` has the instant and the points. $1 is its id, which breaks a tie in time.
CASE a.policy WHEN 'last' THEN printf('%016d%020d', round(work.instant * 86400000), $1) ELSE work.points END
