/* From a grid's text and a k to a Problem. */
#ifndef GRIDPUZZLE_PUZZLE_PROBLEM_H
#define GRIDPUZZLE_PUZZLE_PROBLEM_H

#include "core/grid/lines.h"
#include "core/puzzle/puzzle.h"

/* A problem as it is given, before its grid is read. */
typedef struct {
    const Puzzle *puzzle;
    Span text;
    int64_t k; /* or NO_K */
} ProblemText;

/* Reads a grid in any spelling and encoding. If `k` is NO_K, it comes from the size line. The
 * problem may refer to `text`. */
bool problem_read(Work *work, const Puzzle *puzzle, Span text, int64_t k, Problem *problem);

/* The example of the puzzle's statement. */
bool problem_example(Work *work, const Puzzle *puzzle, Problem *problem);

/* Completes a problem whose puzzle and grid are set, and checks its limits. */
bool problem_set_k(Work *work, Problem *problem, int64_t k);

/* Fails if the problem was read with a k that overruled its size line. A student's answer is never
 * judged on such a problem, since nobody can tell which k they were set. */
bool problem_check_stated_k(Work *work, const Problem *problem);

/* Solves it, and gives back the memory that the search took. */
int64_t problem_solve(Work *work, const Problem *problem);

#endif
