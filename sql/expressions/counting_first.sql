-- For ORDER BY: the work that counts, and then the latest.
@counting_first(policy, work, id) =
$work.share > 0 DESC, @standing($policy, $work, $id) DESC, $work.instant DESC, $id DESC
