/* puzzle_generate, puzzle_suite and puzzle_mistakes. */
#include <inttypes.h>

#include "core/generate/generate.h"
#include "core/generate/suite.h"
#include "core/grid/read.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"
#include "sqlite/table.h"

/* A whole REAL counts as the integer: Node binds 123 as 123.0, and SQLite's text for a REAL differs
 * between its versions. */
static bool read_seed(Call *call, Span *seed) {
    if (argument_type(call, 1) != SQLITE_FLOAT) return argument_bytes(call, 1, "the seed", seed);

    Number number;
    Buffer text = buffer_new(&call->work);
    if (!argument_number(call, 1, "the seed", &number)) return false;
    if (number.kind != NUMBER_WHOLE)
        return work_fail(&call->work, "the seed must be text or a whole number, not %s",
                         number_quote(number).text);
    buffer_printf(&text, "%" PRId64, number.value);
    *seed = buffer_span(&text);
    return work_ok(&call->work);
}

static bool read_side(Call *call, int index, const char *name, int64_t *side) {
    Number number;
    if (!argument_number(call, index, name, &number)) return false;
    *side = number.value;
    return (number_is_count(number) && number.value > 0) ||
           work_fail(&call->work, "%s must be a whole number, 1 or more, not %s", name,
                     argument_is_null(call, index) ? "NULL" : number_quote(number).text);
}

/* A puzzle with no k ignores that argument. But a word there, with none after it, is the style. */
static bool check_style_is_in_place(Call *call, const Puzzle *puzzle, int k_index) {
    if (puzzle_takes_k(puzzle) || argument_is_given(call, k_index + 1)) return true;

    Number k;
    if (!argument_number(call, k_index, "k", &k)) return false;
    return k.kind != NUMBER_OTHER ||
           work_fail(&call->work,
                     "%s stands where k belongs; %s has no k, so the arguments are ('%s', seed, "
                     "rows, cols, NULL, style)",
                     number_quote(k).text, puzzle->kind, puzzle->kind);
}

/* puzzle_generate(kind, seed, rows, cols [, k [, style]]) */
static void generate_grid(Call *call) {
    enum { KIND, SEED, ROWS, COLS, K, STYLE };
    if (argument_is_null(call, SEED)) return;
    GridRequest request = {.puzzle = argument_puzzle(call)};
    if (!request.puzzle || !read_seed(call, &request.seed) ||
        !read_side(call, ROWS, "rows", &request.rows) ||
        !read_side(call, COLS, "cols", &request.cols) ||
        !check_style_is_in_place(call, request.puzzle, K) ||
        !argument_k(call, K, request.puzzle, &request.k) ||
        !argument_text(call, STYLE, "the style", &request.style))
        return;
    if (request.k == NO_K) request.k = 0;
    request.style = text_trim(&call->work, request.style);

    Problem problem;
    if (generate(&call->work, &request, &problem))
        result_text(call->context, (Span){problem.grid.text, (size_t)problem.grid.size});
}

typedef struct {
    Suite suite;
    int number; /* of this row's test */
} SuiteRows;

/* puzzle_suite(kind [, seed]) */
static bool suite_begin(Call *call, void *state) {
    enum { KIND, SEED };
    SuiteRows *rows = state;
    const Puzzle *puzzle = argument_puzzle(call);
    Span seed = span_of(DEFAULT_SEED);
    return puzzle && (argument_is_null(call, SEED) || read_seed(call, &seed)) &&
           suite_make(&call->work, puzzle, seed, &rows->suite);
}

static bool suite_next(Call *call, void *state) {
    (void)call;
    SuiteRows *rows = state;
    return ++rows->number <= rows->suite.count;
}

static void suite_column(const void *state, int index, sqlite3_context *context) {
    enum { TEST_NO, PURPOSE, INPUT, OUTPUT, TEST_GROUP };
    const SuiteRows *rows = state;
    const Test *test = &rows->suite.tests[rows->number - 1];
    switch (index) {
    case TEST_NO: sqlite3_result_int(context, rows->number); break;
    case PURPOSE: result_message(context, test->purpose); break;
    case INPUT: result_text(context, buffer_span(&test->input)); break;
    case OUTPUT: result_text(context, buffer_span(&test->output)); break;
    default: result_message(context, group_name(test->group));
    }
}

typedef struct {
    Problem problem;
    int64_t answer;
    const Mistake *mistake; /* of this row */
    int64_t got;            /* what it answers, GAVE_UP or TOO_SLOW */
} MistakeRows;

/* puzzle_mistakes(kind, grid [, k]) */
static bool mistakes_begin(Call *call, void *state) {
    MistakeRows *rows = state;
    Problem *problem = &rows->problem;
    if (!argument_problem(call, problem) || !plain_search_check_problem(&call->work, problem))
        return false;
    rows->answer = problem_solve(&call->work, problem);
    return work_ok(&call->work);
}

static bool mistakes_next(Call *call, void *state) {
    MistakeRows *rows = state;
    rows->mistake = rows->mistake ? rows->mistake + 1 : rows->problem.puzzle->mistakes;
    if (!rows->mistake->name) return false;
    rows->got = mistake_answer(&call->work, &rows->problem, rows->mistake);
    return true;
}

static void mistakes_column(const void *state, int index, sqlite3_context *context) {
    enum { MISTAKE, GOT, CAUGHT, DESCRIPTION };
    const MistakeRows *rows = state;
    if (rows->got == GAVE_UP && (index == GOT || index == CAUGHT)) return;
    if (rows->got == TOO_SLOW && index == GOT) return;
    switch (index) {
    case MISTAKE: result_message(context, rows->mistake->name); break;
    case GOT: sqlite3_result_int64(context, rows->got); break;
    case CAUGHT: sqlite3_result_int(context, rows->got != rows->answer); break;
    default: result_message(context, rows->mistake->description);
    }
}

void register_making_tests(Connection *connection) {
    static const Scalar scalars[] = {
        {"puzzle_generate", 4, 6, generate_grid, .flags = PURE_FUNCTION},
    };
    static const Table mistakes = {
        .name = "puzzle_mistakes",
        .columns = "mistake TEXT, got INTEGER, caught INTEGER, description TEXT",
        .arguments = {"kind", "grid", "k"},
        .required = 2,
        .state_size = sizeof(MistakeRows),
        .begin = mistakes_begin,
        .next = mistakes_next,
        .column = mistakes_column,
    };
    static const Table suite = {
        .name = "puzzle_suite",
        .columns = "test_no INTEGER, purpose TEXT, input TEXT, output TEXT",
        .hidden_column = "test_group TEXT",
        .arguments = {"kind", "seed"},
        .required = 1,
        .state_size = sizeof(SuiteRows),
        .begin = suite_begin,
        .next = suite_next,
        .column = suite_column,
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
    table_register(connection, &suite);
    table_register(connection, &mistakes);
}
