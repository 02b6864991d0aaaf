/* Collects rows, however they were spelt, into canonical text, and says what is wrong with them. */
#ifndef GRIDPUZZLE_GRID_ROWS_H
#define GRIDPUZZLE_GRID_ROWS_H

#include "core/grid/grid.h"

typedef struct {
    Work *work;
    const Syntax *syntax;
    Buffer text; /* upper-case rows, each ended by LF */
    int count;   /* rows ended */
    int width;   /* cells in the first row */
    int col;     /* cells in the row being read */
} Rows;

static inline Rows rows_new(Work *work, const Syntax *syntax) {
    return (Rows){work, syntax, buffer_new(work), 0, 0, 0};
}

/* Starts again, in the same memory. */
static inline void rows_clear(Rows *rows) {
    rows->text.size = 0;
    rows->count = rows->width = rows->col = 0;
}

bool syntax_has_cell(const Syntax *syntax, char c);

/* Adds the cells of one row, side by side or each parted from the next by blanks, a comma or a
 * semicolon. */
bool rows_add(Rows *rows, Span row);

/* Checks the start and the goal. The grid refers to the rows' text. */
bool rows_to_grid(const Rows *rows, Grid *grid);

#endif
