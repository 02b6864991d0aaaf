-- Of a student's work on one task, that with the highest standing decides the score. $work has the
-- instant and the points, and its $id breaks a tie in time.
@standing(policy, work, id) =
CASE $policy WHEN 'last' THEN printf('%016d%020d', round($work.instant * 86400000), $id) ELSE $work.points END
