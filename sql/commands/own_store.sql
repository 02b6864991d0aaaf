-- Stores one result of `gridpuzzle judge --into`, from its :json.
INSERT INTO VERDICTS (id, file, language, verdict, passed, tests, cpu_ms, memory_kb, hint, mistake, family, counterexample, digest)
VALUES (:id, json_extract(:json, '$.file'), json_extract(:json, '$.language'), json_extract(:json, '$.verdict'),
    json_extract(:json, '$.passed'), json_extract(:json, '$.tests'), json_extract(:json, '$.cpu_ms'),
    json_extract(:json, '$.memory_kb'), json_extract(:json, '$.hint'), json_extract(:json, '$.mistake'), json_extract(:json, '$.family'),
    json_extract(:json, '$.counterexample'),
    iif(:skips_search AND json_extract(:json, '$.verdict') NOT IN ('correct', 'compile_error'), ~:digest, :digest))
ON CONFLICT (id) DO UPDATE SET
    (file, language, verdict, passed, tests, cpu_ms, memory_kb, hint, mistake, family, counterexample, digest) =
    (excluded.file, excluded.language, excluded.verdict, excluded.passed, excluded.tests, excluded.cpu_ms,
        excluded.memory_kb, excluded.hint, excluded.mistake, excluded.family, excluded.counterexample, excluded.digest);
