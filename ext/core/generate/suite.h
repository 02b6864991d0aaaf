/* Suites of tests, and the tools that they are made with. */
#ifndef GRIDPUZZLE_GENERATE_SUITE_H
#define GRIDPUZZLE_GENERATE_SUITE_H

#include "core/base/span.h"
#include "core/puzzle/mistake.h"
#include "core/puzzle/sketch.h"

/* brute_force.c --------------------------------------------------------------------------------
 * What a grid costs a program that is right but slow. */

/* Whether it is quick both to try every path, and to search once for each choice of k cells to
 * clear. A file of such grids takes an interpreter about a second. */
bool yields_to_brute_force(const Sketch *sketch);

/* Groups ---------------------------------------------------------------------------------------
 * Each test belongs to a group, so that a program can earn a part of its points. */

/* A program that is right but slow passes all but the last. */
typedef enum { BASICS, TRAPS, SPEED, GROUPS } Group;

static inline const char *group_name(Group group) {
    static const char *const names[GROUPS] = {"basics", "traps", "speed"};
    return names[group];
}

/* By a whole word of the text, in any case; the last one counts. GROUPS if there is none. */
static inline Group group_named_in(Span text) {
    Group named = GROUPS;
    for (size_t start = 0, end = 0; start < text.size; start = ++end) {
        while (end < text.size && is_letter(text.at[end])) end++;
        for (Group group = BASICS; group < GROUPS; group++)
            if (span_is((Span){text.at + start, end - start}, group_name(group))) named = group;
    }
    return named;
}

/* suite.c --------------------------------------------------------------------------------------
 * A complete set of judge files for a puzzle. Each puzzle's `plan_suite` says what goes in it, with
 * the functions here. The same seed gives the same files everywhere, but unlike generated grids,
 * they may change in a later release. */

enum { MOST_TESTS = 128 }; /* with room for those of raised bounds */

/* For those who name no seed. */
#define DEFAULT_SEED "1"

typedef struct {
    const char *purpose; /* a few words for a student */
    int cases;
    Buffer input, output;
    Group group;
    bool is_own; /* a user's, whose purpose is its name */
} Test;

typedef ARRAY_OF(Test) Tests;

/* A variant of a mistake that is hunted; see hunt.c. */
typedef struct {
    Variant variant;
    int exposures; /* by the results of earlier hunts */
} Target;

struct Suite {
    Work *work;
    const Puzzle *puzzle;
    Test tests[MOST_TESTS];
    int count;

    Group group; /* of the tests that are begun from now on */
    Random random;
    Random padding; /* apart, so that padding and random tests move no other test */
    ARRAY_OF(Target) targets;
};

/* The tests last as long as the Work. */
bool suite_make(Work *work, const Puzzle *puzzle, Span seed, Suite *suite);

/* Appends the clean form of an input file, with `name` for its purpose and no
 * output. Where a contest's file has only one case, each case is a test of its own. */
bool tests_from_input(Tests *tests, const Puzzle *puzzle, const char *name, Span text);

/* The rest is for plans. After a failure each does nothing, so a plan need not check. */

/* Starts a file, which the cases that follow go into. */
void suite_begin_test(Suite *suite, const char *purpose);

/* Makes a sketch with nothing blocked. Its cells last until the suite is made. */
bool suite_sketch(Suite *suite, int rows, int cols, int k, Sketch *sketch);

/* The same, from a grid in any spelling. */
bool suite_sketch_text(Suite *suite, const char *text, int k, Sketch *sketch);

void suite_add(Suite *suite, const Sketch *sketch);
void suite_add_text(Suite *suite, const char *text, int k);

/* Adds whatever `draw` draws. */
void suite_add_drawn(Suite *suite, int rows, int cols, int k, void (*draw)(Sketch *));

/* Adds full files of random grids, which catch the bugs that nobody has thought of. Outside `speed`
 * they yield to brute force. */
void suite_add_random(Suite *suite, int files, int least_side, int most_side);

/* Gives the tests from `first` on their count of cases and their answers. */
void suite_finish_tests(Suite *suite, int first);

/* hunt.c ---------------------------------------------------------------------------------------
 * Searches for the cases of a suite that chance would not give. */

typedef struct {
    void (*draw)(Sketch *);
    int draws;   /* fresh grids to try */
    int changes; /* small changes to try after that, each to the best so far */

    /* Whether it prefers any grid that yields to brute force over any that does not. */
    bool spares_slow_programs;
} Hunt;

/* How good a case is. It may return any lower number as soon as it cannot reach `least`. */
typedef int Scoring(const Sketch *sketch, const void *aim, int least);

/* Leaves in the sketch the grid with the highest score that it finds. */
void hunt_for_score(Sketch *sketch, Hunt hunt, Scoring *scoring, const void *aim);

/* Leaves in the sketch a solvable grid that exposes those variants of a mistake which earlier hunts
 * of the suite have exposed least. So a few hunts cover every way of breaking ties, and more cover
 * each several times, which is what catches a variant that we have not thought of. */
void hunt_for_mistake(Suite *suite, Sketch *sketch, Hunt hunt, const char *mistake);

/* bounds.c -------------------------------------------------------------------------------------
 * A contest whose grids may be larger, or have more cuts, than the original's. */

/* Of cells × (k + 1), so that a plain search still fits a judge's memory. */
enum { MOST_RAISED_STATES = 1 << 20 };

/* Copies the puzzle, with those bounds. Each is 0 to keep the original's. */
bool bounds_raise(Work *work, const Puzzle *original, int most_side, int most_k, Puzzle *raised);

/* Adds tests that reach the raised bounds to a suite of the original's, if they are any higher. */
bool suite_reach_bounds(Suite *suite, const Puzzle *raised);

#endif
