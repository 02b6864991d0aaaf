/* Each group of SQL functions registers itself. */
#ifndef GRIDPUZZLE_SQLITE_FUNCTIONS_H
#define GRIDPUZZLE_SQLITE_FUNCTIONS_H

#include "core/verdict/grade.h"
#include "sqlite/call.h"

void register_about(Connection *connection);
void register_solving(Connection *connection);
void register_explaining(Connection *connection);
void register_grading(Connection *connection);
void register_judge_files(Connection *connection);
void register_making_tests(Connection *connection);
void register_diagnosing(Connection *connection);

/* scalar.c -------------------------------------------------------------------------------------
 * Registers scalar and aggregate functions, and runs each inside a Call. */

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

/* grading.c ------------------------------------------------------------------------------------
 * A Grade as columns, which puzzle_grade and puzzle_judge share. */

#define GRADE_COLUMNS "verdict TEXT, expected INTEGER, got INTEGER, hint TEXT, detail TEXT"

void grade_column(const Grade *grade, int index, sqlite3_context *context);

#endif
