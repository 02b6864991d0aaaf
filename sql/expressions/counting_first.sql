-- For ORDER BY over $work, with its rank: the row that decides the score, and then the latest.
@counting_first(work, id) =
$work.share > 0 DESC, $work.policy_rank DESC, $work.instant DESC, $work.$id DESC
