#include "core/generate/generate.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/puzzle/puzzle.h"

/* For a trap, or a grid for one mistake. */
enum { MAX_EXPOSING_CELLS = 1 << 16 };

static bool fail_as_too_small(const Sketch *sketch, const char *need) {
    return work_fail(sketch->work, "%d x %d is too small: this style needs %s", sketch->rows,
                     sketch->cols, in_words(sketch->work, need));
}

/* The blocked cells on the clearer of the two L-shaped ways between the ends. */
static int blocked_on_obvious_way(const Sketch *sketch) {
    const Mark mark = sketch->work->mark;
    Problem problem;
    if (!sketch_to_problem(sketch, &problem)) return 0;
    const Grid *grid = &problem.grid;
    const int blocked =
        (int)smaller(grid_blocked_via(grid, (Place){grid->start.row, grid->goal.col}),
                     grid_blocked_via(grid, (Place){grid->goal.row, grid->start.col}));
    work_rewind(sketch->work, mark);
    return blocked;
}

/* How often to draw in the hope of blocking the obvious ways. */
static int obstacle_tries(const Sketch *sketch) {
    enum { CELLS_TO_DRAW = 50000, FEWEST = 8, MOST = 200 };
    const int cells_between_ends = sketch_span(sketch) - 1; /* at the most */
    if (sketch->k >= cells_between_ends) return 1;
    return (int)larger(FEWEST, smaller(MOST, CELLS_TO_DRAW / sketch_cells(sketch)));
}

/* Draws until k does not pay for an obvious way. If k is too large for that, keeps the nearest
 * miss. */
static bool draw_with_obstacle(Sketch *sketch, void (*draw)(Sketch *)) {
    Sketch trial = *sketch;
    if (!sketch_allocate(&trial)) return false;

    int most_blocked = -1;
    for (int tries = obstacle_tries(sketch); tries > 0 && most_blocked <= sketch->k; tries--) {
        draw(&trial);
        if (!work_ok(sketch->work)) return false;
        const int blocked = blocked_on_obvious_way(&trial);
        if (blocked <= most_blocked) continue;
        most_blocked = blocked;
        sketch_copy(sketch, &trial);
    }
    return true;
}

static bool draw_random(Sketch *sketch) {
    if (sketch->rows < 2 || sketch->cols < 2) return fail_as_too_small(sketch, "2 x 2");
    return draw_with_obstacle(sketch, terrain_noise);
}

static bool draw_maze(Sketch *sketch) {
    if (sketch->rows < 3 || sketch->cols < 3) return fail_as_too_small(sketch, "3 x 3");
    return draw_with_obstacle(sketch, terrain_maze);
}

static bool draw_unreachable(Sketch *sketch) {
    if (sketch_span(sketch) < sketch->k + 2)
        return fail_as_too_small(sketch, puzzle_takes_k(sketch->puzzle) ? "rows + cols ≥ k + 4"
                                                                        : "rows + cols ≥ 4");
    terrain_divided(sketch);
    return true;
}

static bool draw_slow(Sketch *sketch) {
    return sketch->puzzle->sketch_slow(sketch) ||
           fail_as_too_small(sketch, "more room to make any search slow");
}

/* Draws a grid that exposes one mistake, or a trap if that is NULL. */
static bool draw_exposing(Sketch *sketch, Span seed, const Mistake *mistake) {
    Work *work = sketch->work;
    if (sketch_cells(sketch) > MAX_EXPOSING_CELLS)
        return work_fail(work, "%d x %d is too large: the limit for this style is %s cells",
                         sketch->rows, sketch->cols, with_commas(MAX_EXPOSING_CELLS).text);
    if (!plain_search_check_size(work, sketch_cells(sketch), sketch->k)) return false;
    if (mistake && sketch->k < mistake->least_k)
        return work_fail(work, "%s cannot show unless k is %d or more", mistake->name,
                         mistake->least_k);

    const MistakeList just_one = {{mistake}, 1};
    if (mistake ? expose_mistakes(sketch, &just_one) : trap_draw(sketch, seed)) return true;
    if (mistake && mistake->needs)
        return work_fail(work,
                         "found no %d x %d grid that exposes %s, which needs %s and some room",
                         sketch->rows, sketch->cols, mistake->name, in_words(work, mistake->needs));
    const char *aim = mistake ? mistake->name : in_words(work, "a mistake");
    const char *advice = sketch->k ? "try a larger grid or a smaller k" : "try a larger grid";
    return work_fail(work,
                     mistake && mistake->draw
                         ? "found no %d x %d grid that exposes %s; %s"
                         : "found no solvable %d x %d grid that exposes %s; %s",
                     sketch->rows, sketch->cols, aim, in_words(work, advice));
}

/* The first is the default. */
static const struct {
    const char *name;
    bool (*draw)(Sketch *);
} plain_styles[] = {{"random", draw_random},
                    {"maze", draw_maze},
                    {"unreachable", draw_unreachable},
                    {"slow", draw_slow}};

/* Every style has its own stream of numbers. */
static void begin_style(Sketch *sketch, const char *name) {
    sketch->random->state = hash_bytes(sketch->random->state, span_of(name));
}

static bool draw(Sketch *sketch, const GridRequest *request) {
    const Span style = request->style.size ? request->style : span_of(plain_styles[0].name);
    for (int i = 0; i < COUNT_OF(plain_styles); i++) {
        if (!span_is(style, plain_styles[i].name)) continue;
        begin_style(sketch, plain_styles[i].name);
        return plain_styles[i].draw(sketch);
    }

    const Mistake *mistake = mistake_named(request->puzzle, style);
    if (!mistake && !span_is(style, "trap"))
        return work_fail(sketch->work,
                         "style %s is not random, maze, unreachable, trap, slow, or a mistake that "
                         "puzzle_mistakes lists for %s",
                         text_quote(style).text, request->puzzle->kind);
    begin_style(sketch, mistake ? mistake->name : "trap");
    return draw_exposing(sketch, request->seed, mistake);
}

/* Every argument goes into the stream, so that grids of two sizes have nothing in common. */
static Random random_for(const GridRequest *request) {
    uint64_t hash = hash_bytes(0, span_of(request->puzzle->kind));
    hash = hash_bytes(hash, request->seed);
    hash = hash_number(hash, (uint64_t)request->rows);
    hash = hash_number(hash, (uint64_t)request->cols);
    return (Random){hash_number(hash, (uint64_t)request->k)};
}

bool generate(Work *work, const GridRequest *request, Problem *problem) {
    assert(request->rows > 0 && request->cols > 0 && request->k >= 0);
    assert(request->k == 0 || puzzle_takes_k(request->puzzle));
    if (request->rows > MAX_CELLS / request->cols)
        return work_fail(work, "%lld x %lld is more than %s cells, which is the limit",
                         (long long)request->rows, (long long)request->cols,
                         with_commas(MAX_CELLS).text);

    Random random = random_for(request);
    Sketch sketch = {
        .work = work,
        .random = &random,
        .puzzle = request->puzzle,
        .rows = (int)request->rows,
        .cols = (int)request->cols,
        .k = (int)smaller(request->k, request->rows * request->cols),
    };
    if (sketch_cells(&sketch) < 2) return fail_as_too_small(&sketch, "a cell for each end");

    return sketch_allocate(&sketch) && draw(&sketch, request) && work_ok(work) &&
           sketch_to_problem(&sketch, problem) && problem_set_k(work, problem, request->k);
}
