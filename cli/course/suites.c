#include "core/base/text.h"
#include "course/backlog.h"

#define KEY_PARAMETERS(key)                                                                        \
    text_parameter(":exercise", (key)->exercise), text_parameter(":kind", (key)->kind),            \
        text_parameter(":seed", (key)->seed)
#define OF_THIS_SUITE "WHERE (exercise, kind, seed) = (:exercise, :kind, :seed)"

static bool is_stored(Call *call, const SuiteKey *key) {
    int64_t tests;
    script_run(call, "SELECT count(*) FROM gradebook_test " OF_THIS_SUITE,
               PARAMETERS(KEY_PARAMETERS(key)), &tests);
    return tests > 0;
}

static void store(Call *call, const SuiteKey *key, const Suite *suite) {
    static const char script[] =
        "INSERT INTO gradebook_test VALUES (:exercise, :kind, :seed, :number, :purpose, :input);"
        "REPLACE INTO gradebook_test_group VALUES (:exercise, :kind, :seed, :number, :group)";
    for (const Test *test = suite->tests; test < suite->tests + suite->count; test++)
        script_run(call, script,
                   PARAMETERS(KEY_PARAMETERS(key),
                              integer_parameter(":number", test - suite->tests + 1),
                              word_parameter(":purpose", test->purpose),
                              text_parameter(":input", buffer_span(&test->input)),
                              word_parameter(":group", group_name(test->group))),
                   NULL);
}

/* It is made before the lock is taken, so another grader may have stored one by then. */
static bool make(Call *call, const SuiteKey *key, const Puzzle *puzzle) {
    Suite suite;
    if (!suite_make(&call->work, puzzle, key->seed, &suite) ||
        !script_run(call, "BEGIN IMMEDIATE", NULL, NULL))
        return false;
    if (!is_stored(call, key)) store(call, key, &suite);
    return script_run(call, "COMMIT", NULL, NULL);
}

static bool load(Call *call, const SuiteKey *key, Exercise *exercise) {
    Test *tests = work_alloc(&call->work, MOST_TESTS * sizeof *tests);
    exercise->tests = tests;
    exercise->count = 0;

    sqlite3_stmt *query = query_start(
        call,
        "SELECT purpose, input, ifnull(test_group, 'speed') FROM gradebook_test "
        "LEFT JOIN gradebook_test_group USING (exercise, kind, seed, test_no) " OF_THIS_SUITE
        " ORDER BY test_no",
        PARAMETERS(KEY_PARAMETERS(key)));
    while (query_next(call, query)) {
        if (exercise->count == MOST_TESTS)
            return work_fail(&call->work,
                             "the exercise %s has more than %d tests, which is the limit",
                             text_quote(key->exercise).text, MOST_TESTS);
        Test *test = &tests[exercise->count++];
        *test = (Test){query_copy_text(call, query, 0).at, .input = buffer_new(&call->work),
                       .group = group_named_in(query_text(call, query, 2))};
        const Span input = query_text(call, query, 1);
        buffer_add(&test->input, input.at, input.size);
    }

    /* With no test, every program would pass. */
    if (!exercise->count)
        work_fail(&call->work, "the tests of the exercise %s have been deleted; run this again",
                  text_quote(key->exercise).text);
    return work_ok(&call->work);
}

bool suite_fetch(Call *call, const SuiteKey *key, Exercise *exercise) {
    return (is_stored(call, key) || make(call, key, exercise->puzzle)) && load(call, key, exercise);
}
