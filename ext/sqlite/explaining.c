/* Solutions, their steps, and pictures of them. */
#include "core/draw/scene.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"
#include "sqlite/table.h"

/* puzzle_solution(kind, grid [, k]) and KIND_solution */
static void solution(Call *call) {
    Problem problem;
    Buffer text = buffer_new(&call->work);
    if (argument_problem(call, &problem) &&
        problem.puzzle->write_solution(&call->work, &problem, &text))
        result_text(call->context, buffer_span(&text));
}

/* (kind, grid [, k [, solution]]) */
typedef struct {
    Problem problem;
    Span text;
    const Span *solution; /* NULL, for the best one, only if it is left out: a NULL must not tell */
} Showing;

static bool read_showing(Call *call, Showing *showing) {
    const int index = argument_after_problem(call);
    showing->solution = argument_is_given(call, index) ? &showing->text : NULL;
    Problem *problem = &showing->problem;
    return argument_problem(call, problem) &&
           argument_check_k_is_in_place(call, problem->puzzle, index,
                                        problem->puzzle->solution_noun) &&
           (!showing->solution || problem_check_stated_k(&call->work, problem)) &&
           argument_text(call, index, "the solution", &showing->text);
}

static void picture(Call *call, bool (*draw)(const Scene *, Buffer *)) {
    Showing showing;
    Scene scene;
    Buffer text = buffer_new(&call->work);
    if (read_showing(call, &showing) &&
        scene_build(&call->work, &showing.problem, showing.solution, &scene) && draw(&scene, &text))
        result_text(call->context, buffer_span(&text));
}

/* puzzle_draw(kind, grid [, k [, solution]]) and KIND_draw */
static void text_picture(Call *call) { picture(call, scene_draw_text); }

/* puzzle_svg(kind, grid [, k [, solution]]) and KIND_svg */
static void svg_picture(Call *call) { picture(call, scene_draw_svg); }

typedef struct {
    Replay replay;
    size_t taken; /* steps so far */
    Step step;    /* the last of them */
} Steps;

/* puzzle_steps(kind, grid [, k [, solution]]) */
static bool steps_begin(Call *call, void *state) {
    Steps *steps = state;
    Showing showing;
    if (!read_showing(call, &showing)) return false;
    steps->step.place = showing.problem.grid.start;
    return replay_run(&call->work, &showing.problem, showing.solution, true, &steps->replay);
}

static bool steps_next(Call *call, void *state) {
    (void)call;
    Steps *steps = state;
    if (steps->taken == steps->replay.steps.size) return false;
    replay_step(&steps->replay, steps->taken++, &steps->step);
    return true;
}

static void steps_column(const void *state, int index, sqlite3_context *context) {
    enum { STEP, ROW, COL, HEADING, ACTION };
    const Steps *steps = state;
    switch (index) {
    case STEP: sqlite3_result_int64(context, (int64_t)steps->taken - 1); break;
    case ROW: sqlite3_result_int(context, steps->step.place.row + 1); break;
    case COL: sqlite3_result_int(context, steps->step.place.col + 1); break;
    case HEADING: result_message(context, heading_name(steps->step.heading)); break;
    default: result_message(context, action_name(steps->step.action));
    }
}

void register_explaining(Connection *connection) {
    static const Scalar scalars[] = {
        {"puzzle_solution", 2, 3, solution, .flags = PURE_FUNCTION},
        {"puzzle_draw", 2, 4, text_picture, .flags = PURE_FUNCTION},
        {"puzzle_svg", 2, 4, svg_picture, .flags = PURE_FUNCTION},
    };
    static const Table steps = {
        .name = "puzzle_steps",
        .columns = "step INTEGER, \"row\" INTEGER, col INTEGER, heading TEXT, \"action\" TEXT",
        .arguments = {"kind", "grid", "k", "solution"},
        .required = 2,
        .differs_from_null = 1 << 3,
        .state_size = sizeof(Steps),
        .begin = steps_begin,
        .next = steps_next,
        .column = steps_column,
    };

    scalars_register_for_each_kind(connection, scalars, COUNT_OF(scalars));
    table_register(connection, &steps);
}
