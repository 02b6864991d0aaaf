/* Ways to fill a sketch that suit any puzzle. Each but the last places both ends. */
#ifndef GRIDPUZZLE_GENERATE_TERRAIN_H
#define GRIDPUZZLE_GENERATE_TERRAIN_H

#include "core/puzzle/sketch.h"

/* No blocked cell, and the ends anywhere. */
void terrain_open(Sketch *sketch);

/* Noise with a way through, and the ends far apart. */
void terrain_noise(Sketch *sketch);

/* The same, but of any density, and with a way that wanders and may need every cut. */
void terrain_wilds(Sketch *sketch);

/* Noise with a straight way along a row or a column, which starts with a cut. */
void terrain_straight(Sketch *sketch);

/* A perfect maze, in at least 3 x 3 cells. */
void terrain_maze(Sketch *sketch);

/* Noise with a barrier too thick for k, in a sketch whose span is at least k + 2. */
void terrain_divided(Sketch *sketch);

/* One corridor from the top left to the bottom right, with a turn at nearly every cell. */
void terrain_switchbacks(Sketch *sketch);

/* Changes a finished sketch a little: a cell, two side by side, or the place of an end. */
void terrain_mutate(Sketch *sketch);

#endif
