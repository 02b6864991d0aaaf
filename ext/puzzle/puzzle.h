/* What a puzzle is. All shared code is written against this, and never asks which one it has. */
#ifndef GRIDPUZZLE_PUZZLE_PUZZLE_H
#define GRIDPUZZLE_PUZZLE_PUZZLE_H

#include "grid/grid.h"

enum { UNREACHABLE = -1 };

typedef struct Puzzle Puzzle;

/* One instance of a puzzle, within all limits. */
typedef struct {
    const Puzzle *puzzle;
    Grid grid;
    int64_t k; /* blocked cells that may be entered; 0 if the puzzle takes no k */
} Problem;

struct Puzzle {
    const char *kind;     /* its name in SQL */
    const char *function; /* the SQL function that solves it */
    Syntax syntax;

    /* Fails if the problem is too much work. Never searches. NULL if none is. */
    bool (*check_limits)(Work *, const Problem *);

    /* The answer, or UNREACHABLE. It means nothing if the work has failed. */
    int64_t (*solve)(Work *, const Problem *);
};

static inline bool puzzle_takes_k(const Puzzle *puzzle) {
    return puzzle->syntax.size_line == SIZE_SIDE_AND_K;
}

#endif
