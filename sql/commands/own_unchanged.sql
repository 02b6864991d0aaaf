-- The stored result of one row of `gridpuzzle judge --into`, if that still holds. A failure that had no search for a
-- counterexample has the inverse of its digest.
SELECT verdict = 'correct',
    json_object('file', file, 'language', language, 'verdict', verdict, 'passed', passed, 'tests', tests,
        'cpu_ms', cpu_ms, 'memory_kb', memory_kb, 'hint', hint, 'mistake', mistake, 'family', family,
        'counterexample', json(counterexample), 'id', iif(typeof(id) = 'integer', id, CAST(id AS TEXT)))
FROM VERDICTS
WHERE id = :id AND verdict <> 'judge_error' AND (digest = :digest OR :skips_search AND digest = ~:digest);
