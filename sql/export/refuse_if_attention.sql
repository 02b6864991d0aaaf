-- Fails if anything needs attention.
SELECT printf('%d thing(s) need attention, such as %Q; ', count, problem)
    || 'mend or dismiss each, as gridpuzzle status or gradebook_attention tells'
FROM (SELECT count(*) AS count, min(problem) AS problem FROM main.gradebook_attention) WHERE count > 0;
