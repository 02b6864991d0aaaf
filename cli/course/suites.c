#include "course/suites.h"

#include "core/base/text.h"

#define KEY_PARAMETERS(key)                                                                        \
    text_parameter(":exercise", (key)->exercise), text_parameter(":kind", (key)->kind),            \
        text_parameter(":seed", (key)->seed)
#define OF_THIS_SUITE "FROM gradebook_test WHERE (exercise, kind, seed) = (:exercise, :kind, :seed)"

static bool is_stored(Call *call, const SuiteKey *key) {
    int64_t tests;
    script_run(call, "SELECT count(*) " OF_THIS_SUITE, PARAMETERS(KEY_PARAMETERS(key)), &tests);
    return tests > 0;
}

static void store(Call *call, const SuiteKey *key, const Suite *suite) {
    sqlite3_stmt *insert = query_prepare(
        call,
        "INSERT INTO gradebook_test VALUES (:exercise, :kind, :seed, :number, :purpose, :input)");
    for (int i = 0; i < suite->count; i++)
        query_run(call, insert,
                  PARAMETERS(KEY_PARAMETERS(key), integer_parameter(":number", i + 1),
                             text_parameter(":purpose", span_of(suite->tests[i].purpose)),
                             text_parameter(":input", buffer_span(&suite->tests[i].input))));
    sqlite3_finalize(insert);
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

    sqlite3_stmt *query =
        query_prepare(call, "SELECT purpose, input " OF_THIS_SUITE " ORDER BY test_no");
    for (query_bind(call, query, PARAMETERS(KEY_PARAMETERS(key))); query_next(call, query);) {
        if (exercise->count == MOST_TESTS) {
            work_fail(&call->work, "the exercise %s has more than %d tests, which is the limit",
                      text_quote(key->exercise).text, MOST_TESTS);
            break;
        }
        Test *test = &tests[exercise->count++];
        *test = (Test){query_copy_text(call, query, 0).at, .input = buffer_new(&call->work)};
        const Span input = query_text(call, query, 1);
        buffer_add(&test->input, input.at, input.size);
    }
    sqlite3_finalize(query);

    /* With no test, every program would pass. */
    if (!exercise->count)
        work_fail(&call->work, "the tests of the exercise %s have been deleted; run this again",
                  text_quote(key->exercise).text);
    return work_ok(&call->work);
}

bool suite_fetch(Call *call, const SuiteKey *key, Exercise *exercise) {
    return (is_stored(call, key) || make(call, key, exercise->puzzle)) && load(call, key, exercise);
}
