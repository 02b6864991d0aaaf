/* Every way in which an input file breaks its contest's rules or the strict format:
 *
 *     Validation validation;
 *     if (validation_begin(work, puzzle, bytes, &validation))
 *         while (validation_next(&validation)) use(validation.breach);
 */
#ifndef GRIDPUZZLE_VERDICT_VALIDATE_H
#define GRIDPUZZLE_VERDICT_VALIDATE_H

#include "core/puzzle/puzzle.h"

enum { WHOLE_FILE = 0 };

typedef struct {
    int line; /* from 1, or WHOLE_FILE */
    Message problem;
} Breach;

typedef struct {
    Work *work;
    const Puzzle *puzzle;
    const Breach *breach; /* the current one */

    Span rest;              /* the lines that are not yet checked */
    int line;               /* the number of the last one that is */
    bool has_text;          /* whether any of those was not blank */
    int cases;              /* begun so far */
    int64_t cols;           /* what the size line of the current case says, or 0 */
    ARRAY_OF(Breach) found; /* the breaches on that line */
    int taken;              /* how many of those have been given out */
} Validation;

/* `bytes` are the file's own, with any byte order mark. They must outlast the validation. */
bool validation_begin(Work *work, const Puzzle *puzzle, Span bytes, Validation *validation);

/* For a file that cannot be read at all: its one breach is the reason. */
bool validation_refuse(Work *work, const char *reason, Validation *validation);

/* Finds the next breach, in the order of the lines. False at the end, or on failure, which is never
 * bad input. */
bool validation_next(Validation *validation);

#endif
