/* Registers scalar functions, and runs each inside a Call. */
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
    const void *subject; /* handed to `run` as Call.subject */
} Scalar;

int scalars_register(sqlite3 *db, const Host *host, const Scalar *scalars, int count);

/* Ends a call that has a context, and reports its failure if it has one. */
void scalar_finish(Call *call, const char *name);

#endif
