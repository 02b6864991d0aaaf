/* What one cell of a grade sheet becomes. */
#ifndef GRIDPUZZLE_GRADEBOOK_SHEET_CELL_H
#define GRIDPUZZLE_GRADEBOOK_SHEET_CELL_H

#include "gradebook/fill.h"
#include "gradebook/import/csv/upload.h"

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
