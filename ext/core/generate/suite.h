/* A complete set of judge files for a puzzle. Each puzzle's `plan_suite` says what goes in it, with
 * the functions here. The same seed gives the same files everywhere, but unlike generated grids,
 * they may change in a later release. */
#ifndef GRIDPUZZLE_GENERATE_SUITE_H
#define GRIDPUZZLE_GENERATE_SUITE_H

#include "core/generate/groups.h"
#include "core/puzzle/mistake.h"
#include "core/puzzle/sketch.h"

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

struct Suite {
    Work *work;
    const Puzzle *puzzle;
    Test tests[MOST_TESTS];
    int count;

    Group group; /* of the tests that are begun from now on */
    Random random;
    Random padding; /* apart, so that padding and random tests move no other test */
    Buffer targets; /* how often each variant of a mistake has been exposed; see hunt.c */
};

/* The tests last as long as the Work. */
bool suite_make(Work *work, const Puzzle *puzzle, Span seed, Suite *suite);

/* Appends to an array of Test the clean form of an input file, with `name` for its purpose and no
 * output. Where a contest's file has only one case, each case is a test of its own. */
bool tests_from_input(Buffer *tests, const Puzzle *puzzle, const char *name, Span text);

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

#endif
