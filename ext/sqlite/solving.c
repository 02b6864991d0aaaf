/* Each puzzle's own function, puzzle_answer and puzzle_error. */
#include "core/puzzle/puzzle.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

/* puzzle_answer(kind, grid [, k]) */
static void answer(Call *call) {
    Problem problem;
    if (argument_problem(call, &problem))
        sqlite3_result_int64(call->context, problem.puzzle->solve(&call->work, &problem));
}

/* tree_cut_min(grid [, k]) and laser_mirrors(grid). Here a NULL k gives NULL. */
static void own_answer(Call *call) {
    if (call->argc < 2 || !argument_is_null(call, 1)) answer(call);
}

/* puzzle_error(kind, grid [, k]) */
static void error(Call *call) {
    Problem problem;
    if (!argument_problem_or_fail(call, &problem) && work_forgive(&call->work))
        result_message(call->context, call->work.error.text);
}

void register_solving(Connection *connection) {
    static const Scalar scalars[] = {
        {"puzzle_answer", 2, 3, answer, .flags = PURE_FUNCTION},
        {"puzzle_error", 2, 3, error, .flags = PURE_FUNCTION},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));

    for (const Puzzle *const *each = all_puzzles; *each; each++) {
        const Puzzle *puzzle = *each;
        const int most = 1 + puzzle_takes_k(puzzle);
        const Scalar own = {puzzle->function, 1, most, own_answer, PURE_FUNCTION, .puzzle = puzzle};
        scalars_register(connection, &own, 1);
    }
}
