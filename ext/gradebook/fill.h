/* The work of gradebook_fill, for the command too. */
#ifndef GRIDPUZZLE_GRADEBOOK_FILL_H
#define GRIDPUZZLE_GRADEBOOK_FILL_H

#include "gradebook/file.h"
#include "gradebook/import/csv/upload.h"

/* What it may do in place of refusing. */
typedef struct {
    bool scales;   /* points, to the sheet's own points possible */
    bool replaces; /* a grade in the sheet that was never published here */
} Permissions;

typedef struct {
    Span text;
    Span notes; /* a line for each place where the sheet and the gradebook disagree */
} FilledSheet;

/* From a gradebook of the newest format. The assignment's `at` is NULL for all. */
bool sheet_fill(Call *call, GivenCsv csv, Span assignment, Permissions permissions,
                FilledSheet *filled);

/* sheet_cell.c ---------------------------------------------------------------------------------
 * What one cell of a grade sheet becomes. */

/* One student's grade for one assignment. Both texts have a NUL after them. */
typedef struct {
    Span points;
    enum { NO_GRADE_YET, NO_WORK, WORK_OR_OVERRIDE, EXCUSE } basis; /* what it rests on */
    Span published; /* the points of each snapshot, with commas between */
} Score;

typedef struct {
    Work *work;
    Permissions permissions;
    const Layout *layout;
    const Records *row;
    Buffer *notes; /* a line for each place where the sheet and the gradebook disagree */
} Filling;

/* The cell of the current row. It fails if that would be a wrong grade, or would lose one. */
Span sheet_cell(const Filling *filling, const Assignment *assignment, const Score *score);

#endif
