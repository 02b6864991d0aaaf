/* Draws grids on which wrong algorithms answer wrongly. */
#ifndef GRIDPUZZLE_GENERATE_EXPOSE_H
#define GRIDPUZZLE_GENERATE_EXPOSE_H

#include "core/puzzle/mistake.h"
#include "core/puzzle/sketch.h"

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

#endif
