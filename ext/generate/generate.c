#include "generate/generate.h"

#include <inttypes.h>

#include "base/text.h"
#include "generate/expose.h"
#include "generate/terrain.h"
#include "puzzle/mistake.h"
#include "puzzle/problem.h"

enum { MAX_EXPOSING_CELLS = 1 << 16 };

static bool fail_as_too_small(const Sketch *sketch, const char *need) {
    return work_fail(sketch->work, "%d x %d is too small: this style needs %s", sketch->rows,
                     sketch->cols, need);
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

/* Draws until k does not pay for an obvious way. If k is too large for that, keeps the nearest
 * miss. */
static bool draw_with_obstacle(Sketch *sketch, void (*draw)(Sketch *)) {
    Sketch trial = *sketch;
    if (!sketch_allocate(&trial)) return false;
    const bool has_hope = sketch->k < sketch_span(sketch) - 1;
    int tries = has_hope ? (int)larger(8, smaller(200, 50000 / sketch_cells(sketch))) : 1;
    for (int best = -1; tries > 0 && best <= sketch->k; tries--) {
        draw(&trial);
        if (!work_ok(sketch->work)) return false;
        const int blocked = blocked_on_obvious_way(&trial);
        if (blocked <= best) continue;
        best = blocked;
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

/* Ten whole numbers in a row have the ten values of this, also below 0. */
static int focus_of(Span seed, Random *random) {
    if (!seed.size || !is_digit(span_end(seed)[-1])) return random_below(random, 10);
    const int digit = span_end(seed)[-1] - '0';
    return *seed.at == '-' ? (10 - digit) % 10 : digit;
}

/* Draws a grid that exposes one mistake, or a trap if that is NULL. */
static bool draw_exposing(Sketch *sketch, const GridRequest *request, const Mistake *mistake) {
    Work *work = sketch->work;
    if (sketch_cells(sketch) > MAX_EXPOSING_CELLS)
        return work_fail(work, "%d x %d is too large: the limit for this style is %s cells",
                         sketch->rows, sketch->cols, with_commas(MAX_EXPOSING_CELLS).text);
    if (!plain_search_check_size(work, sketch_cells(sketch), sketch->k)) return false;
    if (mistake && sketch->k < mistake->least_k)
        return work_fail(work, "%s cannot show unless k is %d or more", mistake->name,
                         mistake->least_k);
    if (mistake ? expose_mistakes(sketch, (Mistakes)1 << (mistake - request->puzzle->mistakes))
                : expose_as_trap(sketch, focus_of(request->seed, sketch->random)))
        return true;
    return work_fail(work, "found no solvable %d x %d grid that exposes %s; try a larger grid%s",
                     sketch->rows, sketch->cols, mistake ? mistake->name : "a mistake",
                     sketch->k ? " or a smaller k" : "");
}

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
    const Mistake *mistake = request->puzzle->mistakes;
    while (mistake->name && !span_is(style, mistake->name)) mistake++;
    if (!mistake->name && !span_is(style, "trap"))
        return work_fail(sketch->work,
                         "style %s is not random, maze, unreachable, trap, slow, or a mistake that "
                         "puzzle_mistakes lists for %s",
                         text_quote(style).text, request->puzzle->kind);
    begin_style(sketch, mistake->name ? mistake->name : "trap");
    return draw_exposing(sketch, request, mistake->name ? mistake : NULL);
}

bool generate(Work *work, const GridRequest *request, Problem *problem) {
    if (request->rows > MAX_CELLS / request->cols)
        return work_fail(work,
                         "%" PRId64 " x %" PRId64 " is more than %s cells, which is the limit",
                         request->rows, request->cols, with_commas(MAX_CELLS).text);
    Random random = {hash_bytes(hash_bytes(0, span_of(request->puzzle->kind)), request->seed)};
    Sketch sketch = {work,
                     &random,
                     request->puzzle,
                     (int)request->rows,
                     (int)request->cols,
                     .k = (int)smaller(request->k, request->rows * request->cols)};
    const int64_t shape[] = {request->rows, request->cols, request->k};
    for (int i = 0; i < COUNT_OF(shape); i++)
        random.state = hash_number(random.state, (uint64_t)shape[i]);

    if (sketch_cells(&sketch) < 2) return fail_as_too_small(&sketch, "a cell for each end");
    return sketch_allocate(&sketch) && draw(&sketch, request) && work_ok(work) &&
           sketch_to_problem(&sketch, problem) && problem_set_k(work, problem, request->k);
}
