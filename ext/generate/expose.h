/* Searches for solvable grids on which wrong algorithms answer wrongly. */
#ifndef GRIDPUZZLE_GENERATE_EXPOSE_H
#define GRIDPUZZLE_GENERATE_EXPOSE_H

#include "puzzle/sketch.h"

/* A bit for each of a puzzle's mistakes, in the order of its list. */
typedef uint64_t Mistakes;

/* Draws a grid that exposes all of `wanted`. False if it finds none soon. */
bool expose_mistakes(Sketch *sketch, Mistakes wanted);

/* Draws a grid that exposes many mistakes. The ten values of `focus` share out the list, and each
 * insists on its share if it can. False if it finds no grid that exposes any. */
bool expose_as_trap(Sketch *sketch, int focus);

#endif
