-- The class that a page gives to the verdict $1.
CASE WHEN $1 = 'correct' THEN 'good' WHEN $1 NOT IN ('suboptimal', 'judge_error') THEN 'bad' ELSE '' END
