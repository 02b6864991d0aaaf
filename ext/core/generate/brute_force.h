/* What a grid costs a program that is right but slow. */
#ifndef GRIDPUZZLE_GENERATE_BRUTE_FORCE_H
#define GRIDPUZZLE_GENERATE_BRUTE_FORCE_H

#include "core/puzzle/sketch.h"

/* Whether it is quick both to try every path, and to search once for each choice of k cells to
 * clear. A file of such grids takes an interpreter about a second. */
bool yields_to_brute_force(const Sketch *sketch);

#endif
