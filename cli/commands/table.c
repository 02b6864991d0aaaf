#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "system/system.h"

enum { MOST_COLUMNS = 8, WIDEST_COLUMN = 40, GAP = 2 };

/* All rows are read first, so that no lock is held while a pager makes the output wait. */
typedef struct {
    int columns;
    int widths[MOST_COLUMNS];
    ARRAY_OF(Span) cells; /* row by row */
} Cells;

static void add_cell(Cells *rows, int column, Span text) {
    Work *work = rows->cells.work;
    Buffer shown = buffer_new(work);
    text_add_shown(&shown, text, "");
    const Span cell = text_keep(&shown);

    ARRAY_ADD(&rows->cells, cell);
    rows->widths[column] =
        (int)larger(rows->widths[column], smaller(WIDEST_COLUMN, text_width(cell)));
}

static void read_rows(Call *call, sqlite3_stmt *query, Cells *rows) {
    while (query_next(call, query)) {
        if (!rows->columns) {
            rows->columns = sqlite3_column_count(query);
            assert(rows->columns <= MOST_COLUMNS);
            for (int i = 0; i < rows->columns; i++) {
                const char *name = sqlite3_column_name(query, i);
                add_cell(rows, i, span_of(name ? name : ""));
            }
        }
        for (int i = 0; i < rows->columns; i++) add_cell(rows, i, query_text(call, query, i));
    }
}

static void print_row(const Cells *rows, const Span *cells) {
    int blanks = 0; /* owed, and left out at the end of the line */
    for (int i = 0; i < rows->columns; i++) {
        if (cells[i].size) {
            printf("%*s%s", blanks, "", cells[i].at);
            blanks = 0;
        }
        blanks += (int)larger(0, rows->widths[i] - text_width(cells[i])) + GAP;
    }
    putchar('\n');
}

bool print_table(Call *call, const char *sql, const Parameter *parameters) {
    Cells rows = {.cells.work = &call->work};
    read_rows(call, query_start(call, sql, parameters), &rows);
    if (!rows.columns || !work_ok(&call->work)) return false;

    for (int i = 0; i < rows.cells.count; i += rows.columns) print_row(&rows, rows.cells.each + i);
    putchar('\n');
    return true;
}
