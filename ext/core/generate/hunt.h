/* Searches for the cases of a suite that chance would not give. */
#ifndef GRIDPUZZLE_GENERATE_HUNT_H
#define GRIDPUZZLE_GENERATE_HUNT_H

#include "core/generate/suite.h"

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

#endif
