/* puzzle_verdict and puzzle_grade. Neither raises over a row's data, since one bad row must not
 * roll back a batch. */
#include "sqlite/grading.h"

#include "core/puzzle/problem.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"
#include "sqlite/scalar.h"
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

/* Grades (kind, grid, k, submission [, expected]). Unless `always_solves`, it searches only if the
 * verdict depends on the answer. */
static bool grade_arguments(Call *call, bool always_solves, Grade *grade) {
    Work *work = &call->work;
    const int submission_index = argument_after_problem(call);

    /* What is wrong with the puzzle or its stored answer is the judge's fault. */
    Problem problem;
    int64_t expected = NOT_SOLVED;
    if (!argument_problem_or_fail(call, &problem) ||
        !read_expected(call, submission_index + 1, &expected))
        return grade_bad_input(work, JUDGE_ERROR, NOT_SOLVED, grade);
    if (always_solves && expected == NOT_SOLVED) expected = problem_solve(work, &problem);

    /* What is wrong with the submission is the student's. */
    Number submission;
    if (!work_ok(work) || !argument_number(call, submission_index, "the submission", &submission))
        return grade_bad_input(work, MALFORMED, expected, grade);
    return grade_submission(work, &problem, submission, expected, grade);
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
    if (index == HINT) result_message(context, grade_hint(grade));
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

int register_grading(sqlite3 *db, const Host *host) {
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

    const int code = scalars_register_for_each_kind(db, host, &scalar, 1);
    return code == SQLITE_OK ? table_register(db, host, &table) : code;
}
