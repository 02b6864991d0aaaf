#include "core/generate/generate.h"
#include "core/generate/suite.h"

bool bounds_raise(Work *work, const Puzzle *original, int most_side, int most_k, Puzzle *raised) {
    const Contest *old = &original->contest;
    *raised = *original;
    if (most_side) raised->contest.most_side = most_side;
    if (most_k) raised->contest.most_k = most_k;

    const int64_t side = raised->contest.most_side, k = raised->contest.most_k;
    if (most_k && !puzzle_takes_k(original)) return work_fail(work, "%s has no k", original->kind);
    if (side < old->most_side)
        return work_fail(work, "the size can only be raised, from %d", old->most_side);
    if (k < old->most_k) return work_fail(work, "k can only be raised, from %d", old->most_k);
    if (k > 2 * side - 4)
        return work_fail(
            work,
            "at a size of %d, no k over %d could put the goal out of reach; raise the size too",
            (int)side, (int)(2 * side - 4));
    return side * side * (k + 1) <= MOST_RAISED_STATES ||
           work_fail(work, "size × size × (k + 1) is %s, and the limit is %s",
                     with_commas(side * side * (k + 1)).text, with_commas(MOST_RAISED_STATES).text);
}

/* All is blocked but a lane round the last corner. So a table that is too small shows, and brute
 * force has nothing to try. */
static void draw_corner(Sketch *sketch) {
    const int last = sketch->rows - 1;
    sketch_noise(sketch, 100);
    sketch->start = (Place){last - random_between(sketch->random, 1, 9), last};
    sketch->goal = (Place){last, last - random_between(sketch->random, 1, 9)};
    for (int row = sketch->start.row; row <= last; row++)
        *sketch_at(sketch, (Place){row, last}) = false;
    for (int col = sketch->goal.col; col <= last; col++)
        *sketch_at(sketch, (Place){last, col}) = false;
}

/* Nothing but blocked cells, and the goal at that distance from the corner. */
static void add_thicket(Suite *suite, int side, int k, int distance) {
    Sketch sketch;
    if (!suite_sketch(suite, side, side, k, &sketch)) return;
    sketch_noise(&sketch, 100);
    sketch.goal = (Place){distance / 2, distance - distance / 2};
    sketch_flip_at_random(&sketch);
    suite_add(suite, &sketch);
}

bool suite_reach_bounds(Suite *suite, const Puzzle *raised) {
    const int side = raised->contest.most_side, k = raised->contest.most_k;
    const Contest *old = &suite->puzzle->contest;
    if (side == old->most_side && k == old->most_k) return work_ok(suite->work);
    const int first = suite->count;
    const Mark mark = suite->work->mark;
    suite->puzzle = raised;

    /* Each group has one, so that a solution to the original earns nothing unless it follows. */
    for (suite->group = BASICS; suite->group < SPEED; suite->group++) {
        suite_begin_test(suite, "a short way, at the far corner of the largest grid");
        suite_add_drawn(suite, side, side, 0, draw_corner);
        if (k) suite_add_drawn(suite, 3, 3, k, terrain_open);
    }

    suite_begin_test(suite, "the largest grid, with a winding way");
    suite_add_drawn(suite, side, side, 0, raised->sketch_long);
    suite_begin_test(suite, "the largest grid, with many ways");
    suite_add_drawn(suite, side, side, k, terrain_noise);
    if (k) {
        suite_begin_test(suite, "the largest k, where it binds");
        add_thicket(suite, side, k, k + 1);
        add_thicket(suite, side, k, k + 2);
    }

    suite_finish_tests(suite, first);
    work_rewind(suite->work, mark);
    return work_ok(suite->work);
}
