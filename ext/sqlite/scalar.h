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
    const void *subject;    /* handed over as Call.subject */
} Scalar;

int scalars_register(sqlite3 *db, const Host *host, const Scalar *scalars, int count);

#endif
