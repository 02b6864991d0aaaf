/* Most mistakes show on some noisy grid, so it is enough to draw fresh ones until one does. A small
 * infinity needs a long route, which chance does not give: that starts from a drawing of the
 * puzzle's own, and changes it a cell at a time. */
#include "core/generate/generate.h"
#include "core/puzzle/puzzle.h"

int budget_tries(Budget budget, const Sketch *sketch) {
    const int64_t k = smaller(sketch->k, sketch_span(sketch));
    const int64_t affordable = budget.effort / (sketch_cells(sketch) * (k + 1));
    return (int)larger(budget.fewest, smaller(budget.most, affordable));
}

int64_t sketch_answer(const Sketch *sketch) {
    const Mark mark = sketch->work->mark;
    Problem problem;
    const int64_t answer =
        sketch_to_problem(sketch, &problem) ? problem_solve(sketch->work, &problem) : UNREACHABLE;
    work_rewind(sketch->work, mark);
    return work_spend(sketch->work, 500) ? answer : UNREACHABLE;
}

/* GAVE_UP on failure. */
static int64_t sketch_answer_by(const Sketch *sketch, Variant variant) {
    const Mark mark = sketch->work->mark;
    Problem problem;
    const int64_t answer = sketch_to_problem(sketch, &problem)
                               ? variant_answer(sketch->work, &problem, variant)
                               : GAVE_UP;
    work_rewind(sketch->work, mark);
    return answer;
}

bool sketch_exposes(const Sketch *sketch, Variant variant) {
    const int64_t got = sketch_answer_by(sketch, variant);
    return got != GAVE_UP && got != sketch_answer(sketch) && work_ok(sketch->work);
}

int count_exposed(const Sketch *sketch, const MistakeList *mistakes, int least) {
    Work *work = sketch->work;
    const Mark mark = work->mark;
    const int64_t answer = sketch_answer(sketch);
    Problem problem;
    if (answer == UNREACHABLE || !sketch_to_problem(sketch, &problem)) return 0;

    /* Count down from all of them, and stop as soon as too few are left. */
    int count = mistakes->count;
    for (int i = 0; i < mistakes->count && count >= least; i++) {
        const int64_t got = mistake_answer(work, &problem, mistakes->each[i]);
        count -= got == answer || got == GAVE_UP;
    }
    work_rewind(work, mark);
    return count >= least && work_ok(work) ? count : 0;
}

/* Draws a long grid, and lets it drift toward an answer of at least `least`. */
static void draw_long(Sketch *sketch, Sketch *trial, int64_t least) {
    static const Budget drifting = {.effort = 300000, .fewest = 0, .most = 1000};
    terrain_wilds(sketch);
    if (sketch_answer(sketch) >= least) return;

    sketch->puzzle->sketch_long(sketch);
    int64_t best = sketch_answer(sketch);
    for (int tries = budget_tries(drifting, sketch); tries > 0; tries--) {
        sketch_copy(trial, sketch);
        terrain_mutate(trial);
        const int64_t answer = sketch_answer(trial);
        if (answer < smaller(best, least)) continue;
        best = answer;
        sketch_copy(sketch, trial);
    }
}

static bool expose_by_length(Sketch *sketch, const MistakeList *wanted, int64_t least_answer) {
    enum { TRIES = 4 };
    const int64_t longest_route = 2 * (int64_t)sketch_cells(sketch); /* a turn and a step a cell */
    Sketch trial = *sketch;
    if (least_answer >= longest_route || !sketch_allocate(&trial)) return false;

    for (int tries = TRIES; tries > 0 && work_ok(sketch->work); tries--) {
        draw_long(sketch, &trial, least_answer);
        if (count_exposed(sketch, wanted, wanted->count)) return true;
    }
    return false;
}

static bool expose_by_chance(Sketch *sketch, const MistakeList *wanted, void (*draw)(Sketch *),
                             int tries) {
    for (; tries > 0 && work_ok(sketch->work); tries--) {
        draw(sketch);
        if (count_exposed(sketch, wanted, wanted->count)) return true;
    }
    return false;
}

bool expose_mistakes(Sketch *sketch, const MistakeList *wanted) {
    assert(wanted->count > 0);
    if (wanted->count == 1 && wanted->each[0]->draw)
        return wanted->each[0]->draw(sketch) && sketch_exposes(sketch, (Variant){wanted->each[0]});

    int64_t least_answer = 0;
    for (int i = 0; i < wanted->count; i++) {
        assert(sketch->k >= wanted->each[i]->least_k);
        least_answer = larger(least_answer, wanted->each[i]->least_answer);
    }
    if (least_answer) return expose_by_length(sketch, wanted, least_answer);

    /* Straight ways are dull, but some mistakes at the start show on little else. */
    static const Budget wilds = {.effort = 1000000, .fewest = 40, .most = 10000};
    enum { STRAIGHT_TRIES = 30 };
    return expose_by_chance(sketch, wanted, terrain_wilds, budget_tries(wilds, sketch)) ||
           expose_by_chance(sketch, wanted, terrain_straight, STRAIGHT_TRIES);
}
