/* A contest whose grids may be larger, or have more cuts, than the original's. */
#ifndef GRIDPUZZLE_GENERATE_BOUNDS_H
#define GRIDPUZZLE_GENERATE_BOUNDS_H

#include "core/generate/suite.h"

/* Of cells × (k + 1), so that a plain search still fits a judge's memory. */
enum { MOST_RAISED_STATES = 1 << 20 };

/* Copies the puzzle, with those bounds. Each is 0 to keep the original's. */
bool bounds_raise(Work *work, const Puzzle *original, int most_side, int most_k, Puzzle *raised);

/* Adds tests that reach the raised bounds to a suite of the original's, if they are any higher. */
bool suite_reach_bounds(Suite *suite, const Puzzle *raised);

#endif
