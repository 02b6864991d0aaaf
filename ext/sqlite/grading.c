/* puzzle_verdict and puzzle_grade. Neither raises over a row's data, since one bad row must not
 * roll back a batch. Only a call whose arguments have slid out of place is an error. */
#include <inttypes.h>

#include "sqlite/arguments.h"
#include "sqlite/connection.h"
#include "sqlite/functions.h"
#include "sqlite/table.h"

static bool read_expected(Call *call, int index, int64_t *expected) {
    Number number;
    if (!argument_number(call, index, "expected", &number)) return false;
    if (number.kind == NUMBER_WHOLE && number.value >= UNREACHABLE)
        *expected = number.value;
    else if (number.kind != NUMBER_ABSENT)
        return work_fail(&call->work, "expected must be a whole number, -1 or more, not %s",
                         number_quote(number).text);
    return true;
}

/* Turns bad input into a verdict. False if the failure is another. */
static bool grade_bad_input(Work *work, Verdict verdict, int64_t expected, Grade *grade) {
    if (work_forgive(work)) grade_as(verdict, expected, grade, "%s", work->error.text);
    return work_ok(work);
}

/* Grades the submission on a problem whose `answer` may be NOT_SOLVED. It searches only if the
 * verdict depends on that, or if it `must_solve`. */
static bool grade_problem(Call *call, const ProblemText *given, int64_t answer, bool must_solve,
                          Grade *grade) {
    Work *work = &call->work;
    Number submission;
    const bool is_read =
        argument_number(call, argument_after_problem(call), "the submission", &submission);
    if (!is_read && !grade_bad_input(work, MALFORMED, answer, grade)) return false;

    /* A number needs no grid, once the answer is known. */
    if (is_read && submission.kind == NUMBER_WHOLE && answer != NOT_SOLVED) {
        grade_number(submission.value, answer, grade);
        return true;
    }

    Problem problem;
    if (!problem_read(work, given->puzzle, given->text, given->k, &problem) ||
        !problem_check_stated_k(work, &problem))
        return grade_bad_input(work, JUDGE_ERROR, NOT_SOLVED, grade);
    if (must_solve && answer == NOT_SOLVED) answer = problem_solve(work, &problem);
    grade->expected = answer;
    return work_ok(work) &&
           (!is_read || grade_submission(work, &problem, submission, answer, grade));
}

/* Grades (kind, grid, k, submission [, expected]). */
static bool grade_arguments(Call *call, bool must_solve, Grade *grade) {
    Work *work = &call->work;
    const int expected_index = argument_after_problem(call) + 1;
    ProblemText given;
    int64_t expected = NOT_SOLVED;
    if (!argument_problem_text(call, &given) || !read_expected(call, expected_index, &expected))
        return grade_bad_input(work, JUDGE_ERROR, NOT_SOLVED, grade);
    if (!argument_check_k_is_in_place(call, given.puzzle, expected_index,
                                      "submission [, expected]"))
        return false;

    AnswerCache *cache = &call->connection->answers;
    const CacheKey key = answer_cache_key(work->host->cpu, &given);
    const int64_t cached = answer_cache_find(cache, key);
    if (!grade_problem(call, &given, cached, must_solve || expected != NOT_SOLVED, grade))
        return false;

    const int64_t answer = grade->expected;
    if (answer == NOT_SOLVED) return true;
    if (cached == NOT_SOLVED) answer_cache_add(cache, key, answer);
    if (expected != NOT_SOLVED && expected != answer)
        grade_as(JUDGE_ERROR, answer, grade, "expected is %" PRId64 ", but the answer is %" PRId64,
                 expected, answer);
    return true;
}

/* puzzle_verdict(kind, grid, k, submission [, expected]) and KIND_verdict */
static void verdict(Call *call) {
    Grade grade = {0};
    if (grade_arguments(call, false, &grade))
        sqlite3_result_text(call->context, verdict_name(grade.verdict), -1, SQLITE_STATIC);
}

void grade_column(const Grade *grade, int index, sqlite3_context *context) {
    enum { VERDICT, EXPECTED, GOT, HINT, DETAIL };
    if (index == VERDICT)
        sqlite3_result_text(context, verdict_name(grade->verdict), -1, SQLITE_STATIC);
    if (index == EXPECTED && grade->expected != NOT_SOLVED)
        sqlite3_result_int64(context, grade->expected);
    if (index == GOT && grade->has_got) sqlite3_result_int64(context, grade->got);
    if (index == HINT) result_message(context, grade_hint(NULL, grade).text);
    if (index == DETAIL) result_message(context, grade_detail(grade).text);
}

typedef struct {
    Grade grade;
    int rows; /* asked for so far */
} OneGrade;

/* puzzle_grade(kind, grid, k, submission [, expected]) */
static bool one_begin(Call *call, void *state) {
    return grade_arguments(call, true, &((OneGrade *)state)->grade);
}

static bool one_next(Call *call, void *state) {
    (void)call;
    return ((OneGrade *)state)->rows++ == 0;
}

static void one_column(const void *state, int index, sqlite3_context *context) {
    grade_column(&((const OneGrade *)state)->grade, index, context);
}

void register_grading(Connection *connection) {
    static const Scalar scalar = {"puzzle_verdict", 4, 5, verdict, .flags = PURE_FUNCTION};
    static const Table table = {
        .name = "puzzle_grade",
        .columns = GRADE_COLUMNS,
        .arguments = {"kind", "grid", "k", "submission", "expected"},
        .required = 4,
        .state_size = sizeof(OneGrade),
        .begin = one_begin,
        .next = one_next,
        .column = one_column,
    };

    scalars_register_for_each_kind(connection, &scalar, 1);
    table_register(connection, &table);
}
