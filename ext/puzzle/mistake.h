/* A known wrong algorithm. It is a family: a few forms of the plain search with the same thing
 * wrong, each with its moves in any order. */
#ifndef GRIDPUZZLE_PUZZLE_MISTAKE_H
#define GRIDPUZZLE_PUZZLE_MISTAKE_H

#include "puzzle/plain_search.h"

enum {
    MOST_MISTAKES = 32, /* of one puzzle */
    MOST_FORMS = 7,     /* of one mistake */
};

struct Mistake {
    const char *name;
    const char *description;
    PlainSearch searches[MOST_FORMS]; /* released grids depend on the first */
    int least_k;                      /* with a smaller k it cannot show */
};

/* One way to write a mistake. Its first, which stands for it, is `(Variant){mistake}`. */
typedef struct {
    const Mistake *mistake;
    int form;
    int order; /* of its moves */
} Variant;

/* Goes on to another variant of the same mistake. False if that was the last. */
bool variant_next(Variant *variant);

/* What it answers, as plain_search tells it. */
int64_t variant_answer(Work *work, const Problem *problem, Variant variant);

static inline int64_t mistake_answer(Work *work, const Problem *problem, const Mistake *mistake) {
    return variant_answer(work, problem, (Variant){mistake});
}

/* NULL if the puzzle has none of that name, in any case. */
const Mistake *mistake_named(const Puzzle *puzzle, Span name);

#endif
