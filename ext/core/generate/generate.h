/* Generated grids. What a released style gives for some arguments can never change. */
#ifndef GRIDPUZZLE_GENERATE_GENERATE_H
#define GRIDPUZZLE_GENERATE_GENERATE_H

#include "core/puzzle/mistake.h"
#include "core/puzzle/puzzle.h"
#include "core/puzzle/sketch.h"

typedef struct {
    const Puzzle *puzzle;
    Span seed;
    int64_t rows, cols; /* 1 or more */
    int64_t k;          /* 0 or more; 0 if the puzzle has none */
    Span style;         /* empty for the default */
} GridRequest;

/* The problem's text is scratch memory. */
bool generate(Work *work, const GridRequest *request, Problem *problem);

/* terrain.c ------------------------------------------------------------------------------------
 * Ways to fill a sketch that suit any puzzle. Each but the last places both ends. */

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

/* expose.c -------------------------------------------------------------------------------------
 * Draws grids on which wrong algorithms answer wrongly. */

typedef struct {
    const Mistake *each[MOST_MISTAKES];
    int count;
} MistakeList;

static inline void mistake_list_add(MistakeList *list, const Mistake *mistake) {
    assert(mistake && list->count < MOST_MISTAKES);
    list->each[list->count++] = mistake;
}

/* How many grids to try. It is a count and never a time, so that every machine finds the
 * same grid. */
typedef struct {
    int effort; /* in cells × (k + 1), over all the tries */
    int fewest, most;
} Budget;

int budget_tries(Budget budget, const Sketch *sketch);

/* The sketch's answer, or UNREACHABLE on failure. */
int64_t sketch_answer(const Sketch *sketch);

/* Whether the variant is wrong or too slow on the sketch, which need not be solvable. */
bool sketch_exposes(const Sketch *sketch, Variant variant);

/* How many of the mistakes the sketch exposes. 0 if it is unsolvable, or exposes fewer than
 * `least`. */
int count_exposed(const Sketch *sketch, const MistakeList *mistakes, int least);

/* Draws a grid that exposes all of `wanted`. False if it finds none within its budget. */
bool expose_mistakes(Sketch *sketch, const MistakeList *wanted);

/* trap.c ---------------------------------------------------------------------------------------
 * Traps: grids that expose many mistakes at once. */

/* The seed's last digit picks which mistakes its trap must expose, so ten consecutive seeds cover
 * them all. False if it finds no grid that exposes any. */
bool trap_draw(Sketch *sketch, Span seed);

#endif
