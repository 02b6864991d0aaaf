/* Registers scalar and aggregate functions, and runs each inside a Call. */
#ifndef GRIDPUZZLE_SQLITE_SCALAR_H
#define GRIDPUZZLE_SQLITE_SCALAR_H

#include "sqlite/call.h"

/* Newer shells start with trusted_schema=OFF, which admits only innocuous functions to views. */
enum { PURE_FUNCTION = SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS };

typedef struct {
    const char *name;
    int fewest, most;    /* arguments */
    void (*run)(Call *); /* sets a result, fails, or does neither for NULL */
    int flags;
    void (*finish)(Call *); /* for an aggregate: sets the result, after `run` has had each row */
    const Puzzle *puzzle;   /* if the function is one puzzle's own; handed over as Call.puzzle */
} Scalar;

void scalars_register(Connection *connection, const Scalar *scalars, int count);

/* Registers each puzzle_NAME(kind, grid, k, …), and for every puzzle a KIND_NAME that runs the same
 * code. That one takes no kind, and a k only if the puzzle has one. */
void scalars_register_for_each_kind(Connection *connection, const Scalar *scalars, int count);

#endif
