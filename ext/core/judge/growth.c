/* Each run that fails costs a whole limit, so nothing is shrunk. The grids grow instead, from tiny
 * ones up to the test's own size, and the first that fails ends the search. */
#include "core/generate/generate.h"
#include "core/judge/finding.h"
#include "core/judge/reruns.h"
#include "core/verdict/cases.h"

enum { TINY_GRIDS = 6, TINY_SIDE = 3, SMALL_SIDE = 12 };
static const int sides[] = {4, 5, 6, 7, 8, 9, 10, 12, 16, 22, 30, 42, 60, 80};

const Mistake backtracking = {
    "tries_every_path", NO_FAMILY,
    "It seems to backtrack over every path, and their number multiplies with each row."};

const Mistake *slow_mistake(Work *work, const Puzzle *puzzle, Span input) {
    Cases cases;
    if (!cases_begin(work, puzzle, input, &cases)) return NULL;
    while (cases_next(&cases))
        for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++)
            if (mistake_is_slow(mistake) &&
                mistake_answer(work, &cases.problem, mistake) == TOO_SLOW)
                return mistake;
    return NULL;
}

static bool is_tiny(const Sketch *grid) { return sketch_cells(grid) <= TINY_SIDE * TINY_SIDE; }

/* Every other one has no way through, where the contest allows that. */
static bool draw_tiny(Sketch *grid, int nth) {
    grid->rows = grid->cols = nth < 2 ? 2 : TINY_SIDE;
    grid->k = puzzle_takes_k(grid->puzzle) && nth >= 4;
    if (!sketch_allocate(grid)) return false;
    if (nth % 2 && !grid->puzzle->contest.is_always_solvable)
        terrain_divided(grid);
    else
        terrain_wilds(grid);
    return true;
}

static bool draw_open_field(Sketch *grid, int side) {
    grid->rows = grid->cols = side;
    grid->goal = (Place){side - 1, side - 1};
    return sketch_allocate(grid);
}

/* A test of one case is cut down to its top left, but a small grid is an open field, which has the
 * most paths. If cutting leaves no way through, or if it is not known which of several cases is the
 * slow one, the puzzle's own slow grid stands in. */
static bool draw_sized(const Growth *growth, Sketch *grid, int side) {
    const Sketch *first = growth->test.each;
    if (growth->test.count == 1) {
        const Reduction crop = {{side, (int)larger(0, first->rows - side)},
                                {side, (int)larger(0, first->cols - side)}};
        if (!crop.rows.count && !crop.cols.count) return false;
        if (side <= SMALL_SIDE) return draw_open_field(grid, side);
        if (reduction_apply(first, crop, grid)) return true;
    }

    grid->rows = grid->cols = side;
    grid->k = puzzle_takes_k(grid->puzzle);
    return side <= grid->puzzle->contest.most_side && sketch_allocate(grid) &&
           grid->puzzle->sketch_slow(grid);
}

/* False if this step has no grid. */
static bool draw_step(Growth *growth, Reruns *reruns) {
    Sketch grid = {reruns->work, &reruns->random, reruns->puzzle};
    if (growth->step < TINY_GRIDS ? !draw_tiny(&grid, growth->step)
                                  : !draw_sized(growth, &grid, sides[growth->step - TINY_GRIDS]))
        return false;
    growth->grid = grid;
    return true;
}

static void measure(Growth *growth, const Run *run) {
    const Measure now = {growth->grid.rows, growth->grid.cols, run->cpu_us, run->memory_kb};
    if (growth->step == 0) growth->first = now;
    if (growth->step < TINY_GRIDS - 1) return;
    memmove(growth->last, growth->last + 1, sizeof growth->last - sizeof now);
    growth->last[SIZES_TOLD - 1] = now;
    growth->measured++;
}

void growth_begin(Growth *growth, Grids test) {
    *growth = (Growth){test, .has_failed_alone = test.count == 1 && is_tiny(test.each)};
    if (growth->has_failed_alone) growth->grid = *test.each;
}

static void tell_sizes(const Growth *growth, const Bench *bench) {
    for (int i = (int)larger(0, SIZES_TOLD - growth->measured); i < SIZES_TOLD; i++) {
        const Measure *each = &growth->last[i];
        ARRAY_ADD(&bench->finding->facts,
                  bench->verdict == PROGRAM_TIME_LIMIT
                      ? phrase("It takes %.2f s at %d x %d.", (double)each->cpu_us / 1e6,
                               each->rows, each->cols)
                      : phrase("It takes %d MiB at %d x %d.", (int)((each->memory_kb + 1023) >> 10),
                               each->rows, each->cols));
    }
    ARRAY_ADD(
        &bench->finding->facts,
        bench->found->cases > 1
            ? phrase("It passes the limit on a file of %d cases.", bench->found->cases)
            : phrase("It passes the limit at %d x %d.", growth->grid.rows, growth->grid.cols));
}

/* No search that keeps its states needs a second for so few cells. But a loop that never ends could
 * be set off by something in a test, so there the time must be seen to grow. */
static bool is_backtracking(const Growth *growth, const Bench *bench) {
    enum { GROWN_US = 30000 };
    const bool has_grown = growth->last[SIZES_TOLD - 1].cpu_us > growth->first.cpu_us + GROWN_US;
    return bench->verdict == PROGRAM_TIME_LIMIT && bench->found->cases == 1 &&
           sketch_cells(&growth->grid) <= SMALL_SIDE * SMALL_SIDE &&
           (growth->test.count > 1 || has_grown);
}

static void conclude(Growth *growth, const Bench *bench) {
    Finding *finding = bench->finding;
    if (!growth->has_failed_alone) growth->grid = growth->test.each[bench->found->case_number - 1];
    if (growth->has_failed_alone && is_tiny(&growth->grid)) {
        finding->mistake = NULL;
        ARRAY_ADD(&finding->facts, phrase(bench->verdict == PROGRAM_TIME_LIMIT
                                              ? "It never ends, even on this tiny grid."
                                              : "It fills its memory even on this tiny grid, as a "
                                                "recursion or a queue does that never ends."));
        ARRAY_ADD(&finding->facts,
                  phrase("Look for a loop that does not move on, or a state that is "
                         "never marked as visited."));
    } else if (growth->measured) {
        if (!finding->mistake && is_backtracking(growth, bench)) finding->mistake = &backtracking;
        tell_sizes(growth, bench);
        ARRAY_ADD(&finding->facts, phrase_of_words(bench->reruns.puzzle->statement->check_speed));
    }
}

bool growth_continue(Growth *growth, Bench *bench) {
    Reruns *reruns = &bench->reruns;
    for (; !growth->has_failed_alone && growth->step < TINY_GRIDS + COUNT_OF(sides) &&
           !budget_is_spent(reruns->budget);
         growth->step++) {
        if (!growth->grid.blocked && !draw_step(growth, reruns)) continue;
        Trial trial;
        if (!reruns_try(reruns, (Grids){&growth->grid, 1}, &trial)) return false;

        growth->has_failed_alone = trial.verdict == bench->verdict;
        if (growth->has_failed_alone) {
            bench_keep(bench, &trial);
        } else if (verdict_runs_out(trial.verdict)) {
            break; /* of the other limit, as it would on any larger grid */
        } else {
            if (run_succeeded(&trial.run)) measure(growth, &trial.run);
            growth->grid.blocked = NULL;
        }
    }
    conclude(growth, bench);
    return work_ok(reruns->work);
}
