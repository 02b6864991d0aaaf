-- The verdict $verdict, as a student reads it.
@verdict_words(verdict) =
CASE $verdict
    WHEN 'correct' THEN 'Correct'
    WHEN 'wrong' THEN 'Wrong answer'
    WHEN 'suboptimal' THEN 'Not the best'
    WHEN 'illegal' THEN 'Not solved'
    WHEN 'malformed' THEN 'Cannot be read'
    WHEN 'missing' THEN 'No answer yet'
    WHEN 'compile_error' THEN 'Compile error'
    WHEN 'runtime_error' THEN 'Runtime error'
    WHEN 'time_limit' THEN 'Out of time'
    WHEN 'memory_limit' THEN 'Out of memory'
    WHEN 'output_limit' THEN 'Too much output'
    WHEN 'judge_error' THEN 'Not judged'
    ELSE 'Not graded yet'
END
