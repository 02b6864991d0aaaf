/* Each puzzle's own function, puzzle_answer and puzzle_error. */
#include "puzzle/kinds.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"
#include "sqlite/scalar.h"

static void result_answer(Call *call, const Problem *problem) {
    sqlite3_result_int64(call->context, problem->puzzle->solve(&call->work, problem));
}

static void solve_own_kind(Call *call) {
    Problem problem;
    if (call->argc == 2 && argument_is_null(call, 1)) return;
    if (argument_grid(call, 0, call->subject, &problem)) result_answer(call, &problem);
}

static void answer(Call *call) {
    Problem problem;
    if (argument_problem(call, &problem)) result_answer(call, &problem);
}

static void error(Call *call) {
    Problem problem;
    if (!argument_problem_or_fail(call, &problem) && work_forgive(&call->work))
        result_message(call->context, call->work.error.text);
}

int register_solving(sqlite3 *db, const Host *host) {
    static const Scalar scalars[] = {
        {"puzzle_answer", 2, 3, answer, .flags = PURE_FUNCTION},
        {"puzzle_error", 2, 3, error, .flags = PURE_FUNCTION},
    };
    int code = scalars_register(db, host, scalars, COUNT_OF(scalars));
    for (const Puzzle *const *each = all_puzzles; *each && code == SQLITE_OK; each++) {
        const Scalar own = {(*each)->function,         1,
                            1 + puzzle_takes_k(*each), solve_own_kind,
                            .flags = PURE_FUNCTION,    .subject = *each};
        code = scalars_register(db, host, &own, 1);
    }
    return code;
}
