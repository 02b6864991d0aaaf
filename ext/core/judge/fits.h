/* How nearly each known wrong algorithm gives a program's answers. A program with its own way of
 * breaking ties, or with two mistakes, matches none exactly, and is still nearest to its own kind.
 */
#ifndef GRIDPUZZLE_JUDGE_FITS_H
#define GRIDPUZZLE_JUDGE_FITS_H

#include "core/puzzle/diagnosis.h"

typedef struct {
    Variant variant;
    int seen;   /* clues; one that is far behind is not shown the rest */
    int misses; /* among those */
} Fit;

typedef struct {
    Work *work;
    const Evidence *evidence;
    Buffer each;  /* a Fit for every variant of every mistake and rival */
    Buffer clues; /* the indexes of the answers that count */
    size_t taken; /* answers that have been considered */
    int wrong;    /* clues */
} Fits;

/* Of the answers so far only a sample counts, since shrinking gives many that are nearly alike. */
bool fits_begin(Fits *fits, Work *work, const Evidence *evidence);

static inline int fits_count_clues(const Fits *fits) {
    return (int)(fits->clues.size / sizeof(size_t));
}

/* The best fit of each mistake or rival that is near the best of all, which comes first. */
typedef struct {
    Fit each[2 * MOST_MISTAKES];
    int count;
} Contenders;

/* Every answer that has been added since counts too. */
Contenders fits_contenders(Fits *fits);

/* What a variant is taken to answer. */
int64_t fit_answer(Work *work, const Problem *problem, Variant variant);

#endif
