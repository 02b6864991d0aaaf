/* From SQL values to plain ones. An argument that was left out reads as NULL. */
#ifndef GRIDPUZZLE_SQLITE_ARGUMENTS_H
#define GRIDPUZZLE_SQLITE_ARGUMENTS_H

#include "core/base/number.h"
#include "core/puzzle/puzzle.h"
#include "sqlite/call.h"

static inline bool argument_is_given(const Call *call, int index) {
    return index < call->argc && call->argv[index];
}

static inline int argument_type(const Call *call, int index) {
    return argument_is_given(call, index) ? sqlite3_value_type(call->argv[index]) : SQLITE_NULL;
}

static inline bool argument_is_null(const Call *call, int index) {
    return argument_type(call, index) == SQLITE_NULL;
}

/* A BLOB's bytes, or anything else as UTF-8; none for NULL. `name` is for messages. */
bool argument_bytes(Call *call, int index, const char *name, Span *bytes);

/* The same, decoded by its byte order mark. */
bool argument_text(Call *call, int index, const char *name, Span *text);

bool argument_number(Call *call, int index, const char *name, Number *number);

/* A whole number that is not negative, or NO_K for NULL or a blank. */
bool argument_k(Call *call, int index, const Puzzle *puzzle, int64_t *k);

/* The first argument, as a kind. */
const Puzzle *argument_puzzle(Call *call);

/* Reads (kind, grid [, k]). A puzzle's own function has no kind, and a k only if the puzzle does.
 * False with no failure if the grid is NULL. */
bool argument_problem(Call *call, Problem *problem);

/* The same, but a NULL grid is bad input. */
bool argument_problem_or_fail(Call *call, Problem *problem);

/* The same, but the grid is not read yet. */
bool argument_problem_text(Call *call, ProblemText *given);

/* In (kind, grid, k, …), a caller may forget that a puzzle with no k still needs its place filled.
 * Each later argument is then taken for the one before, and the one at index `last` is missing. So
 * without that one, such a k must be NULL, blank or 0. `after_k` shows the rest of a right call. */
bool argument_check_k_is_in_place(Call *call, const Puzzle *puzzle, int last, const char *after_k);

/* The index of the first argument that follows the problem's. */
static inline int argument_after_problem(const Call *call) {
    return call->puzzle ? 1 + puzzle_takes_k(call->puzzle) : 3;
}

#endif
