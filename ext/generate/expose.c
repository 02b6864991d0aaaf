/* First draws fresh grids until one exposes what is wanted, then changes a cell at a time and keeps
 * each change that loses nothing. All budgets are counts, never times, so that every machine finds
 * the same grid. */
#include "generate/expose.h"

#include "generate/terrain.h"
#include "puzzle/mistake.h"
#include "puzzle/problem.h"

/* How many grids to try, given an allowance in cells × (k + 1). */
static int tries_for(const Sketch *sketch, int allowance, int fewest, int most) {
    const int64_t k = smaller(sketch->k, sketch_span(sketch));
    return (int)larger(fewest, smaller(most, allowance / (sketch_cells(sketch) * (k + 1))));
}

static int count_mistakes(const Puzzle *puzzle) {
    int count = 0;
    while (puzzle->mistakes[count].name) count++;
    return count;
}

/* The answer, or UNREACHABLE on failure. */
static int64_t answer_of(const Sketch *sketch) {
    const Mark mark = sketch->work->mark;
    Problem problem;
    const int64_t answer =
        sketch_to_problem(sketch, &problem) ? problem_solve(sketch->work, &problem) : UNREACHABLE;
    work_rewind(sketch->work, mark);
    return work_spend(sketch->work, 500) ? answer : UNREACHABLE;
}

/* Which of `tested` the sketch exposes; none if it is unsolvable, or misses more than `may_miss`.
 */
static Mistakes exposed(const Sketch *sketch, Mistakes tested, int may_miss) {
    Work *work = sketch->work;
    const Mark mark = work->mark;
    const int64_t answer = answer_of(sketch);
    Problem problem;
    if (answer == UNREACHABLE || !sketch_to_problem(sketch, &problem)) return 0;
    for (Mistakes rest = tested; rest && may_miss >= 0; rest &= rest - 1) {
        const PlainSearch *search = &sketch->puzzle->mistakes[first_bit(rest)].search;
        const int64_t got = plain_search(work, &problem, search);
        if (got != answer && got != GAVE_UP) continue;
        tested ^= rest & -rest;
        may_miss--;
    }
    work_rewind(work, mark);
    return may_miss >= 0 && work_ok(work) ? tested : 0;
}

/* Flips a cell or two side by side, or now and then moves an end by one. */
static void mutate(Sketch *sketch) {
    const int choice = random_below(sketch->random, 16);
    const Heading way = (Heading)random_below(sketch->random, HEADINGS);
    if (choice < 2) {
        Place *end = choice ? &sketch->goal : &sketch->start;
        const Place to = place_ahead(*end, way);
        if (sketch_holds(sketch, to) && !place_equals(to, choice ? sketch->start : sketch->goal))
            *end = to;
        return;
    }
    const Place at = sketch_any_place(sketch), beside = place_ahead(at, way);
    *sketch_at(sketch, at) ^= true;
    if (choice % 2 && sketch_holds(sketch, beside)) *sketch_at(sketch, beside) ^= true;
}

/* Draws a long grid, and lets it drift toward an answer of at least `least`. */
static void draw_long(Sketch *sketch, Sketch *trial, int64_t least) {
    terrain_wilds(sketch);
    if (answer_of(sketch) >= least) return;
    sketch->puzzle->sketch_long(sketch);
    int64_t best = answer_of(sketch);
    for (int tries = tries_for(sketch, 300000, 0, 1000); tries > 0; tries--) {
        sketch_copy(trial, sketch);
        mutate(trial);
        const int64_t answer = answer_of(trial);
        if (answer < smaller(best, least)) continue;
        best = answer;
        sketch_copy(sketch, trial);
    }
}

bool expose_mistakes(Sketch *sketch, Mistakes wanted) {
    int64_t least_answer = 0;
    for (Mistakes rest = wanted; rest; rest &= rest - 1) {
        const Mistake *mistake = &sketch->puzzle->mistakes[first_bit(rest)];
        if (sketch->k < mistake->least_k) return false;
        least_answer = larger(least_answer, mistake->search.infinity);
    }
    Sketch trial = *sketch;
    if (least_answer >= 2 * (int64_t)sketch_cells(sketch) || !sketch_allocate(&trial)) return false;

    /* Straight ways are dull, but some mistakes at the start show on little else. */
    enum { STRAIGHT_TRIES = 30 };
    int tries = least_answer ? 4 : tries_for(sketch, 1000000, 40, 10000) + STRAIGHT_TRIES;
    for (; tries > 0 && work_ok(sketch->work); tries--) {
        if (least_answer)
            draw_long(sketch, &trial, least_answer);
        else if (tries > STRAIGHT_TRIES)
            terrain_wilds(sketch);
        else
            terrain_straight(sketch);
        if (exposed(sketch, wanted, 0)) return true;
    }
    return false;
}

/* Makes the sketch expose more and keep `kept`. Between equals the larger answer wins, or a set of
 * traps would have much the same small answer throughout. False if it then exposes nothing. */
static bool enrich(Sketch *sketch, Mistakes kept) {
    const Mistakes others = low_bits(count_mistakes(sketch->puzzle)) & ~kept;
    Sketch trial = *sketch;
    if (!sketch_allocate(&trial)) return false;
    int best = count_bits(exposed(sketch, others, count_bits(others)));
    int64_t best_answer = answer_of(sketch);
    const int tries = tries_for(sketch, 60000, 2, 200);
    for (int i = 0; i < tries && work_ok(sketch->work); i++) {
        sketch_copy(&trial, sketch);
        if (i < tries / 2)
            terrain_wilds(&trial);
        else
            mutate(&trial);
        if (kept && !exposed(&trial, kept, 0)) continue;
        const int64_t answer = answer_of(&trial);
        const int needed = best + (answer < best_answer);
        const int count = count_bits(exposed(&trial, others, count_bits(others) - needed));
        if (!count) continue;
        best = count;
        best_answer = answer;
        sketch_copy(sketch, &trial);
    }
    return best || kept;
}

bool expose_as_trap(Sketch *sketch, int focus) {
    const int count = count_mistakes(sketch->puzzle), period = count && count < 10 ? count : 10;
    Mistakes share = 0;
    for (int i = focus % period; i < count; i += period)
        if (sketch->k >= sketch->puzzle->mistakes[i].least_k) share |= (Mistakes)1 << i;

    /* If the whole share cannot be had, settle for its first, or else for none. */
    if (share & (share - 1) && expose_mistakes(sketch, share)) return enrich(sketch, share);
    share &= -share;
    if (share && expose_mistakes(sketch, share)) return enrich(sketch, share);
    terrain_wilds(sketch);
    return enrich(sketch, 0);
}
