/* The tests of puzzle_suite for tree_cut: forty files, of up to ten cases.
 *
 * Most cases are drawn or hunted for, and so change with the seed. The large stored ones show bugs
 * too rare for that. All but the stairs came from long hill climbs against the programs in
 * tests/core/pool. */
#include "core/generate/suite.h"

#include "core/generate/generate.h"
#include "core/tree_cut/tree_cut.h"

enum { SIDE = 10, MOST_K = 5, CASES = 10 };

static int64_t answer_with(const Sketch *sketch, int k) {
    Sketch changed = *sketch;
    changed.k = k;
    return sketch_answer(&changed);
}

static void add_hunted(Suite *suite, int side, int k, const char *mistake) {
    /* Smaller grids are quicker to try, so they get more tries. */
    const int tries = 12000 / (side * side * (k + 1)) + 50;
    const Hunt hunt = {terrain_wilds, .draws = tries / 2, .changes = tries / 2,
                       .spares_slow_programs = suite->group != SPEED};
    Sketch sketch;
    if (!suite_sketch(suite, side, side, k, &sketch)) return;
    hunt_for_mistake(suite, &sketch, hunt, mistake);
    suite_add(suite, &sketch);
}

/* Fills the rest of a file with growing grids, with k from `least_k` to `most_k` by turns. */
static void fill_with_hunted(Suite *suite, const char *mistake, int least_k, int most_k) {
    for (int i = 0; suite->tests[suite->count - 1].cases < CASES && work_ok(suite->work); i++)
        add_hunted(suite, 5 + i / 3, least_k + i % (most_k - least_k + 1), mistake);
}

/* Left to right is the only symmetry of this puzzle, and swaps the ties between the two turns. But
 * a grid that is upside down is still a good new case, for a heap that goes by rows. */
static void add_with_mirror_images(Suite *suite, const char *text, int k) {
    Sketch sketch;
    if (!suite_sketch_text(suite, text, k, &sketch)) return;
    for (int i = 0; i < FLIPS; i++) {
        suite_add(suite, &sketch);
        sketch_flip(&sketch, i % 2 ? FLIP_TOP_TO_BOTTOM : FLIP_LEFT_TO_RIGHT);
    }
}

static void test_one_case(Suite *suite) {
    suite_begin_test(suite, "a file of one case");
    add_hunted(suite, 4, 1, "one_cut_too_few");
}

static void test_smallest(Suite *suite) {
    suite_begin_test(suite, "the smallest grids");

    /* Y on each side of X. */
    suite_add_text(suite, "YG/XG", 0);
    suite_add_text(suite, "XY/TT", 1);
    suite_add_text(suite, "TX/TY", 2);
    suite_add_text(suite, "GG/YX", 0);

    /* Y across each corner. */
    suite_add_text(suite, "XT/TY", 1);
    suite_add_text(suite, "GX/YT", 0);
    suite_add_text(suite, "YT/TX", MOST_K);
    suite_add_text(suite, "TY/XG", 0);
    suite_add_text(suite, "TY/XG", 1);
    suite_add_text(suite, "GY/GX", 1);
}

static void test_first_and_last_commands(Suite *suite) {
    suite_begin_test(suite, "the first and the last commands");
    suite_add_text(suite, "TXT/TGT/TYT", 0);
    suite_add_text(suite, "GXG/GTG/GYG", 1);
    suite_add_text(suite, "GGG/XTY/GGG", 1);
    suite_add_text(suite, "GGGGG/TTTTG/XTTTG/TTTTG/TTYGG", 1); /* the cut leads away from Y */
    suite_add_text(suite, "TYT/TTT/TXT", 1);

    /* Two cars get beside Y at one time, and only one of them faces it. */
    add_with_mirror_images(suite, "TTTGGG GGGGTG GGGGGG YGGTTG GGGTTG GTGGGX", 0);
    fill_with_hunted(suite, "stops_at_first_sight", 0, 1);
}

/* From each corner to the next one, and to the opposite one. */
static void test_corners(Suite *suite) {
    suite_begin_test(suite, "few trees or none, and the ends in corners");
    for (int i = 0; i < 2 * FLIPS; i++) {
        const int side = 3 + i / 3;
        Sketch sketch;
        if (!suite_sketch(suite, side, side, i % (MOST_K + 1), &sketch)) return;
        sketch.goal = (Place){i < FLIPS ? 0 : side - 1, side - 1};
        if (i % 2 == 0) sketch_scatter(&sketch, sketch.k - 1);
        sketch_flip(&sketch, i % FLIPS);
        suite_add(suite, &sketch);
    }

    /* A program that does not clear its grid can drive round these walls, on the last one's ground.
     */
    suite_add_text(suite, "GGGGG/GTTTT/XTYGG/TTTTT/GGGGG", 1);
    suite_add_text(suite, "XTYG/GTGG/GTGG/GTGG", 0);
}

/* For a grid that is one cut short, the length of the route with that cut. A long one winds, and
 * cuts trees in every direction. */
static int score_one_cut_short(const Sketch *sketch, const void *aim, int least) {
    (void)aim, (void)least;
    if (answer_with(sketch, sketch->k) != UNREACHABLE) return -1;
    return (int)larger(0, answer_with(sketch, sketch->k + 1));
}

/* Some cases can be solved, so that an answer that is left over shows either way. */
static void test_out_of_reach(Suite *suite) {
    static const Hunt hunt = {terrain_divided, .draws = 20, .changes = 1500,
                              .spares_slow_programs = true};
    suite_begin_test(suite, "Y out of reach, or only just in it");
    suite_add_text(suite, "TY/XT", 0);

    /* With more cuts, there would be too many trees for brute force. */
    static const struct { int side, k; } sizes[] = {{5, 0}, {6, 1}, {5, 2}, {5, 3}, {7, 1}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Sketch sketch;
        if (!suite_sketch(suite, sizes[i].side, sizes[i].side, sizes[i].k, &sketch)) return;
        hunt_for_score(&sketch, hunt, score_one_cut_short, NULL);
        suite_add(suite, &sketch);
        sketch.k++;
        if (sizes[i].k < 3) suite_add(suite, &sketch);
    }
}

/* The stairs take 10 steps and 10 turns, and the ring road 14 and 4. */
static const char stairs_and_ring_road[] = "GGGGGGGT "
                                           "GTTTTTYT "
                                           "GTTTTGGT "
                                           "GTTTGGTT "
                                           "GTTGGTTT "
                                           "GTGGTTTT "
                                           "GXGTTTTT "
                                           "TTTTTTTT";

static void test_searches(Suite *suite) {
    /* Its loops mislead a recursion that caches what it found while its own path was in the way. */
    suite_begin_test(suite, "k = 0");
    add_with_mirror_images(
        suite, "GGGGGXGG GTGTTGTG GGGGGGGG TGGTTGTG TGGGTTTG TGGGGGGG GTTYGTGT GTGTTTGT", 0);
    fill_with_hunted(suite, "visited_on_push", 0, 0);

    suite_begin_test(suite, "a cut that is better saved");
    fill_with_hunted(suite, "visited_ignores_cuts", 1, 3);

    suite_begin_test(suite, "a longer way with fewer turns");
    add_with_mirror_images(suite, stairs_and_ring_road, 0);
    fill_with_hunted(suite, "one_cost_per_cell", 0, 2);

    suite_begin_test(suite, "a way that is neither the shortest nor the clearest");
    add_with_mirror_images(suite, "GTGTGTT TTGGGTY GGGGGTT TGGTTTG TGTGGGG GTGTGTT XGGGTGG", 2);
    fill_with_hunted(suite, "keeps_two_minima", 1, 2);
}

/* Adds up the values of k that have an answer of their own, so the largest count most. */
static int score_trade_offs(const Sketch *sketch, const void *aim, int least) {
    (void)aim, (void)least;
    int score = 0;
    int64_t before = UNREACHABLE;
    for (int k = 0; k <= MOST_K; k++) {
        const int64_t answer = answer_with(sketch, k);
        if (answer != before) score += 1 + k;
        before = answer;
    }
    return score;
}

static void draw_thicket(Sketch *sketch) {
    terrain_open(sketch);
    sketch_noise(sketch, 50);
}

static void test_every_k(Suite *suite) {
    static const Hunt hunt = {draw_thicket, .draws = 100, .changes = 3000};
    Sketch sketch;
    suite_begin_test(suite, "every k, where it binds");
    if (!suite_sketch(suite, SIDE, SIDE, 0, &sketch)) return;
    hunt_for_score(&sketch, hunt, score_trade_offs, NULL);
    for (sketch.k = 0; sketch.k <= MOST_K; sketch.k++) suite_add(suite, &sketch);

    /* The same again finds the top level of a table that was not cleared. */
    sketch.k = MOST_K;
    suite_add(suite, &sketch);

    for (int k = 3; k <= MOST_K; k++) add_hunted(suite, 4 + k, k, "visited_ignores_cuts");
}

/* Each needs all its cuts at the very end, and passes many a shortcut on the way. */
static void test_longest(Suite *suite) {
    suite_begin_test(suite, "the longest routes, with small grids between");
    for (int k = 0; k <= MOST_K; k++) {
        suite_add_drawn(suite, SIDE, SIDE, k, tree_sketch_long);
        if (k < CASES - MOST_K - 1) add_hunted(suite, 5, k % 2, "stops_at_first_sight");
    }
}

static void draw_field_out_of_reach(Sketch *sketch) { tree_sketch_slow(sketch); }

/* A field, and then a long lane to Y. The answer leaves so much slack in the field that no bound
 * cuts a search short. */
static void draw_field_and_lane(Sketch *sketch) {
    static const char lane[][SIDE + 1] = {"TTTTTTTTTG", "GGGTGGGTGG", "GTGTGTGTGT", "GTGGGTGGGT"};
    const int first_row = SIDE - COUNT_OF(lane);
    for (Place at = {first_row, 0}; at.row < SIDE; at.row++)
        for (at.col = 0; at.col < SIDE; at.col++)
            *sketch_at(sketch, at) = lane[at.row - first_row][at.col] == 'T';
    sketch->start = (Place){first_row - 1, random_below(sketch->random, 3)};
    sketch->goal = (Place){SIDE - 1, 0};
    sketch_flip_at_random(sketch);
}

/* For those who try each choice of trees. */
static void draw_all_trees(Sketch *sketch) {
    sketch_noise(sketch, 100);
    sketch->start = (Place){random_below(sketch->random, 4), 2};
    sketch->goal = (Place){sketch->start.row + 4, 4 + random_below(sketch->random, 2)};
    sketch_flip_at_random(sketch);
}

static void test_slow(Suite *suite) {
    suite_begin_test(suite, "too many routes to try them all");
    suite_add_drawn(suite, SIDE, SIDE, MOST_K, terrain_open);
    for (int i = 0; i < 3; i++) {
        suite_add_drawn(suite, SIDE, SIDE, 0, draw_field_and_lane);
        suite_add_drawn(suite, SIDE, SIDE, i * MOST_K / 2, draw_field_out_of_reach);
        suite_add_drawn(suite, SIDE, SIDE, MOST_K, draw_all_trees);
    }
}

void tree_plan_suite(Suite *suite) {
    test_one_case(suite);
    test_smallest(suite);
    test_first_and_last_commands(suite);
    test_corners(suite);

    suite->group = TRAPS;
    test_out_of_reach(suite);
    test_searches(suite);
    suite_add_random(suite, 10, 3, 6);

    suite->group = SPEED;
    test_every_k(suite);
    test_longest(suite);
    test_slow(suite);
    suite_add_random(suite, 18, 5, SIDE);
}
