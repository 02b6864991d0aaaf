/* Grids that are smaller than a given one: its reductions, and tiny new ones. */
#ifndef GRIDPUZZLE_JUDGE_SMALLER_H
#define GRIDPUZZLE_JUDGE_SMALLER_H

#include "core/puzzle/sketch.h"

typedef struct {
    int first, count;
} Range;

/* Drops some rows and columns, or clears some blocked cells, or lowers k. */
typedef struct {
    Range rows, cols;
    Range blocked; /* counted in reading order */
    int fewer_cuts;
} Reduction;

/* Replaces an array's contents with the reductions of a sketch, those that take most away first. */
bool reductions_list(const Sketch *sketch, Buffer *reductions);

/* Makes a new sketch. False if the contest would not allow it, or on failure. */
bool reduction_apply(const Sketch *from, Reduction reduction, Sketch *to);

/* Draws `count` tiny grids that the contest allows, with fewer cells than `bound`, smallest first.
 * Most expose some known mistake. Returns how many it has drawn. */
int draw_tiny_grids(const Sketch *bound, int count, Sketch *grids);

#endif
