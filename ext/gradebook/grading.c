/* gradebook_grade: solves the puzzles that are new or edited, and then grades against their
 * answers.
 *
 * A search can take minutes. So each puzzle is copied out and solved while no lock is held, and the
 * results are stored a batch at a time. */
#include "core/puzzle/mistake.h"
#include "core/puzzle/puzzle.h"
#include "core/verdict/grade.h"
#include "gradebook/functions.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

enum { BATCH = 100 };

typedef struct {
    int64_t version;
    Message error; /* empty unless the puzzle is broken */
    int64_t answer;
    const Mistake *mistakes; /* NULL if it is too large to diagnose */
    int64_t got[MOST_MISTAKES];
} Solved;

typedef struct {
    Solved each[BATCH];
    int count;
} Batch;

/* Solves the arguments of `call`, which are (kind, grid, k). */
static void solve_arguments(Call *call, Solved *solved) {
    Work *work = &call->work;
    Problem problem;
    if (!argument_problem_or_fail(call, &problem) || !problem_check_stated_k(work, &problem)) {
        if (work_forgive(work)) solved->error = work->error;
        return;
    }
    solved->answer = problem_solve(work, &problem);

    if (!work_ok(work) || !plain_search_check_problem(work, &problem)) {
        work_forgive(work);
        return;
    }
    solved->mistakes = problem.puzzle->mistakes;
    for (int i = 0; solved->mistakes[i].name && work_ok(work); i++) {
        assert(i < MOST_MISTAKES);
        solved->got[i] = mistake_answer(work, &problem, &solved->mistakes[i]);
    }
}

static void solve_version(Call *call, Solved *solved) {
    enum { ARGUMENTS = 3 }; /* kind, grid and k */
    sqlite3_stmt *fetch =
        query_start(call, "SELECT kind, grid, k FROM main.gradebook_version WHERE id = :version",
                    PARAMETERS(integer_parameter(":version", solved->version)));
    const int count = query_next(call, fetch) ? ARGUMENTS : 0;

    RowCall row;
    row_call_begin(&row, call, fetch, count);
    sqlite3_reset(fetch); /* gives up the read lock */
    if (work_ok(&call->work) && work_ok(&row.call.work)) solve_arguments(&row.call, solved);
    row_call_end(&row);
}

static bool solve_batch(Call *call, Batch *batch) {
    sqlite3_stmt *due =
        query_start(call, "SELECT version FROM main.gradebook_active WHERE grader IS NULL", NULL);
    for (batch->count = 0; batch->count < BATCH && query_next(call, due);)
        batch->each[batch->count++] = (Solved){.version = sqlite3_column_int64(due, 0)};
    sqlite3_reset(due);

    for (int i = 0; i < batch->count && work_ok(&call->work); i++)
        solve_version(call, &batch->each[i]);
    return work_ok(&call->work);
}

static void store_mistakes(Call *call, const Solved *solved) {
    for (int i = 0; solved->mistakes && solved->mistakes[i].name; i++) {
        if (solved->got[i] == GAVE_UP || solved->got[i] == TOO_SLOW) continue;
        query_run(call,
                  "REPLACE INTO main.gradebook_mistake VALUES (:version, :mistake, :got, :caught, "
                  ":description)",
                  PARAMETERS(integer_parameter(":version", solved->version),
                             word_parameter(":mistake", solved->mistakes[i].name),
                             integer_parameter(":got", solved->got[i]),
                             integer_parameter(":caught", solved->got[i] != solved->answer),
                             word_parameter(":description", solved->mistakes[i].description)));
    }
}

static bool store_batch(Call *call, void *data) {
    const Batch *batch = data;
    for (const Solved *solved = batch->each; solved < batch->each + batch->count; solved++) {
        const bool is_broken = *solved->error.text;
        const Parameter answer = {":answer", is_broken ? AS_NULL : AS_INTEGER, solved->answer};
        const Parameter error = {":error", is_broken ? AS_TEXT : AS_NULL,
                                 .text = span_of(solved->error.text)};
        query_run(call, SQL_GRADING_STORE_ANSWER,
                  PARAMETERS(integer_parameter(":version", solved->version), answer, error));
        if (sqlite3_changes(call_db(call))) store_mistakes(call, solved);
    }
    return work_ok(&call->work);
}

static bool solve_puzzles(Call *call) {
    Batch *batch = work_alloc(&call->work, sizeof *batch);
    while (batch && solve_batch(call, batch) && batch->count) atomically(call, store_batch, batch);
    return work_ok(&call->work);
}

static bool grade_submissions(Call *call, int64_t *total) {
    const Message wrong = grade_hint(NULL, &(Grade){WRONG});
    const Span hint = span_of(wrong.text);
    int64_t graded;
    for (*total = 0; script_run(call, SQL_GRADING_GRADE,
                                PARAMETERS(text_parameter(":wrong_hint", hint)), &graded) &&
                     graded;)
        *total += graded;
    return work_ok(&call->work);
}

bool grade_answers(Call *call, int64_t *count) {
    return schema_open_for_writing(call) && schema_repair_if_needed(call) &&
           script_run(call, SQL_GRADING_REGRADE, NULL, NULL) && solve_puzzles(call) &&
           grade_submissions(call, count);
}

/* gradebook_grade() */
static void grade(Call *call) {
    int64_t count;
    if (grade_answers(call, &count)) sqlite3_result_int64(call->context, count);
}

/* gradebook_number(answer): the whole number that a person typed, or NULL. */
static void number(Call *call) {
    Number typed;
    if (!argument_number(call, 0, "the submission", &typed))
        work_forgive(&call->work);
    else if (typed.kind == NUMBER_WHOLE)
        sqlite3_result_int64(call->context, typed.value);
}

void register_gradebook_grading(Connection *connection) {
    static const Scalar scalars[] = {
        {"gradebook_grade", 0, 0, grade, .flags = SQLITE_DIRECTONLY},
        {"gradebook_number", 1, 1, number, .flags = SQLITE_DIRECTONLY},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
