/* Each run that fails costs a whole limit, so nothing is shrunk. The grids grow instead, from tiny
 * ones up to the test's own size, and the first that fails ends the search. */
#include "core/judge/growth.h"

#include "core/generate/terrain.h"
#include "core/judge/smaller.h"

enum { TINY_GRIDS = 6, TINY_SIDE = 3, SMALL_SIDE = 12 };
static const int sides[] = {4, 5, 6, 7, 8, 9, 10, 12, 16, 22, 30, 42, 60, 80};

static const Mistake backtracking = {
    "tries_every_path", NO_FAMILY,
    "It seems to backtrack over every path, and their number multiplies with each row. Keep the "
    "best cost of each state, and go on from a state only when that improves."};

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
static bool draw_step(Growth *growth) {
    Reruns *reruns = growth->reruns;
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

bool growth_begin(Growth *growth, Reruns *reruns, const Trial *failure, Counterexample *found,
                  Transcript *transcript) {
    *growth = (Growth){reruns, found, transcript, failure->verdict};
    reruns->keeps_limits = true;
    *found = counterexample_new(reruns->work);
    counterexample_keep(found, failure);
    if (!grids_of_trial(reruns, failure, &growth->test)) return false;

    growth->has_failed_alone = growth->test.count == 1 && is_tiny(growth->test.each);
    if (growth->has_failed_alone) growth->grid = *growth->test.each;
    return true;
}

bool growth_continue(Growth *growth) {
    Reruns *reruns = growth->reruns;
    for (; !growth->has_failed_alone && growth->step < TINY_GRIDS + COUNT_OF(sides) &&
           !budget_is_spent(reruns->budget);
         growth->step++) {
        if (!growth->grid.blocked && !draw_step(growth)) continue;
        Trial trial;
        if (!reruns_try(reruns, (Grids){&growth->grid, 1}, &trial)) return false;

        growth->has_failed_alone = trial.verdict == growth->verdict;
        if (growth->has_failed_alone) {
            counterexample_keep(growth->found, &trial);
            transcript_keep(growth->transcript, &trial);
        } else if (trial_runs_out(&trial)) {
            break; /* of the other limit, as it would on any larger grid */
        } else {
            if (run_succeeded(&trial.run)) measure(growth, &trial.run);
            growth->grid.blocked = NULL;
        }
    }

    if (!growth->has_failed_alone) growth->grid = growth->test.each[growth->found->case_number - 1];
    counterexample_draw(growth->found, &growth->grid);
    return work_ok(reruns->work);
}

static Message sizes_in_words(const Growth *growth) {
    const bool is_time = growth->verdict == PROGRAM_TIME_LIMIT;
    Message words = message_format("It takes");
    for (int i = (int)larger(0, SIZES_TOLD - growth->measured); i < SIZES_TOLD; i++) {
        const Measure *each = &growth->last[i];
        const Message amount =
            is_time ? message_format("%.2f s", (double)each->cpu_us / 1e6)
                    : message_format("%d MiB", (int)((each->memory_kb + 1023) >> 10));
        words =
            message_format("%s %s at %d x %d,", words.text, amount.text, each->rows, each->cols);
    }
    if (growth->found->cases > 1)
        return message_format("%s and passes the limit on a file of %d cases.", words.text,
                              growth->found->cases);
    return message_format("%s and passes the limit at %d x %d.", words.text, growth->grid.rows,
                          growth->grid.cols);
}

/* No search that keeps its states needs a second for so few cells. But a loop that never ends could
 * be set off by something in a test, so there the time must be seen to grow. */
static bool is_backtracking(const Growth *growth) {
    enum { GROWN_US = 30000 };
    const bool has_grown = growth->last[SIZES_TOLD - 1].cpu_us > growth->first.cpu_us + GROWN_US;
    return growth->verdict == PROGRAM_TIME_LIMIT && growth->found->cases == 1 &&
           sketch_cells(&growth->grid) <= SMALL_SIDE * SMALL_SIDE &&
           (growth->test.count > 1 || has_grown);
}

Cause growth_cause(const Growth *growth, const Mistake *known) {
    Cause cause = {0};
    if (growth->has_failed_alone && is_tiny(&growth->grid)) {
        cause.evidence = message_format(growth->verdict == PROGRAM_TIME_LIMIT
                                            ? "It never ends, even on this tiny grid."
                                            : "It fills its memory even on this tiny grid, as a "
                                              "recursion or a queue does that never ends.");
    } else {
        cause = cause_named(known                                         ? known
                            : growth->measured && is_backtracking(growth) ? &backtracking
                                                                          : NULL);
        if (growth->measured) cause.evidence = sizes_in_words(growth);
    }
    return cause;
}
