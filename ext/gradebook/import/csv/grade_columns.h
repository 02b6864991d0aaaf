/* Which column of a course system's grade sheet is each assignment's, and its worth there. */
#ifndef GRIDPUZZLE_CSV_GRADE_COLUMNS_H
#define GRIDPUZZLE_CSV_GRADE_COLUMNS_H

#include "gradebook/import/csv/header.h"
#include "gradebook/import/csv/layouts.h"

typedef struct {
    Span id;
    Span possible; /* points, as text */

    int column;          /* that the sheet already has for it, or NO_COLUMN */
    Span possible_there; /* as the sheet says; empty if it does not */
} Assignment;

/* Sets the last two of each assignment. `aliases` is an array of Name, from a heading or a title to
 * an assignment. */
bool grade_columns_find(Work *work, const Header *sheet, const Buffer *aliases,
                        Assignment *assignments, int count);

/* Without what the system adds after it. */
Span title_of(Work *work, const Layout *layout, Span heading);

#endif
