-- The class that a page gives to the verdict $verdict.
@verdict_class(verdict) =
CASE WHEN $verdict = 'correct' THEN 'good' WHEN $verdict NOT IN ('suboptimal', 'judge_error') THEN 'bad' ELSE '' END
