/* Generated grids. What a released style gives for some arguments can never change. */
#ifndef GRIDPUZZLE_GENERATE_GENERATE_H
#define GRIDPUZZLE_GENERATE_GENERATE_H

#include "core/puzzle/puzzle.h"

typedef struct {
    const Puzzle *puzzle;
    Span seed;
    int64_t rows, cols; /* 1 or more */
    int64_t k;          /* 0 or more; 0 if the puzzle has none */
    Span style;         /* empty for the default */
} GridRequest;

/* The problem's text is scratch memory. */
bool generate(Work *work, const GridRequest *request, Problem *problem);

#endif
