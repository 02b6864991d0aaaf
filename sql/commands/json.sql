-- One object of `gridpuzzle judge --json`. The keys of the patch are left out where they are NULL.
SELECT json_patch(
    json_object('file', :file, 'language', :language, 'verdict', :verdict, 'passed', :passed,
        'tests', :tests, 'cpu_ms', :cpu_ms, 'memory_kb', :memory_kb, 'hint', :hint, 'mistake', :mistake, 'family', :family,
        'counterexample', CASE WHEN :input IS NOT NULL
            THEN json_patch(json_object('input', :input, 'expected', :expected, 'got', :got), json_object('passes', :passes))
        END),
    json_object('id', :id, 'stdin', :stdin, 'stdout', :stdout, 'stderr', :stderr));
