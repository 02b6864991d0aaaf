/* Ways to get a grid's shape wrong, for the mistakes of any puzzle. */
#ifndef GRIDPUZZLE_PUZZLE_MISREADINGS_H
#define GRIDPUZZLE_PUZZLE_MISREADINGS_H

#include "core/puzzle/mistake.h"
#include "core/puzzle/problem.h"

static inline Place row_for_column(Place at) { return (Place){at.row, at.row}; }
static inline Place column_for_row(Place at) { return (Place){at.col, at.col}; }
static inline Place transposed(Place at) { return (Place){at.col, at.row}; }

static inline bool within_square(const Grid *grid, Place at) {
    return grid_holds(grid, transposed(at));
}
static inline bool column_within_rows(const Grid *grid, Place at) { return at.col < grid->rows; }
static inline bool row_within_columns(const Grid *grid, Place at) { return at.row < grid->cols; }

static inline bool before_last(const Grid *grid, Place at) {
    return at.row < grid->rows - 1 && at.col < grid->cols - 1;
}
static inline bool before_last_row(const Grid *grid, Place at) { return at.row < grid->rows - 1; }
static inline bool before_last_column(const Grid *grid, Place at) {
    return at.col < grid->cols - 1;
}

static inline bool after_first(const Grid *grid, Place at) {
    (void)grid;
    return at.row != 0 && at.col != 0;
}
static inline bool after_first_row(const Grid *grid, Place at) {
    (void)grid;
    return at.row != 0;
}
static inline bool after_first_column(const Grid *grid, Place at) {
    (void)grid;
    return at.col != 0;
}

/* A puzzle's search with each of those six bounds. */
/* clang-format off */
#define WITH_EACH_SHORT_BOUND(moves)                 \
    {moves, .is_in_bounds = before_last},            \
    {moves, .is_in_bounds = before_last_row},        \
    {moves, .is_in_bounds = before_last_column},     \
    {moves, .is_in_bounds = after_first},            \
    {moves, .is_in_bounds = after_first_row},        \
    {moves, .is_in_bounds = after_first_column}
/* clang-format on */

static inline int64_t fails_from_answer(Work *work, const Problem *problem, int64_t least) {
    const int64_t answer = problem_solve(work, problem);
    return answer >= least ? ANY_WRONG_ANSWER : answer;
}

static inline int64_t fails_from_side(Work *work, const Problem *problem, int64_t least) {
    const bool is_too_large = larger(problem->grid.rows, problem->grid.cols) >= least;
    return is_too_large ? ANY_WRONG_ANSWER : problem_solve(work, problem);
}

#define SHORT_BOUNDS "A bound is off by one, so the search never enters the cells along one edge."
#define MISPLACED_END "A row is used as a column in one place, so one end is taken to be elsewhere."
#define SMALL_LIMIT "A table, a count or the value for infinity is too small for a large grid."

#endif
