/* A known wrong algorithm: the plain search with one thing changed. */
#ifndef GRIDPUZZLE_PUZZLE_MISTAKE_H
#define GRIDPUZZLE_PUZZLE_MISTAKE_H

#include "puzzle/plain_search.h"

enum { MOST_MISTAKES = 32 }; /* of one puzzle */

struct Mistake {
    const char *name;
    const char *description;
    PlainSearch search;
    int least_k; /* with a smaller k it cannot show */
};

/* NULL if the puzzle has none of that name, in any case. */
const Mistake *mistake_named(const Puzzle *puzzle, Span name);

#endif
