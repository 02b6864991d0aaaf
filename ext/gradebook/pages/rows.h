/* The columns of a query's row, by name. An unknown name is a failure, and reads as NULL. */
#ifndef GRIDPUZZLE_PAGES_ROWS_H
#define GRIDPUZZLE_PAGES_ROWS_H

#include "gradebook/pages/page.h"

int row_column(Page *page, sqlite3_stmt *row, Span name);

/* The text is in scratch memory, and its `at` is NULL for NULL. */
Span row_text(Page *page, sqlite3_stmt *row, const char *name);
int64_t row_integer(Page *page, sqlite3_stmt *row, const char *name);

/* Any value as a page shows it: a file is decoded, and a huge text is cut. It lasts until the next
 * step. */
Span row_shown(Page *page, sqlite3_stmt *row, int column);

/* The puzzle of the column `kind`. NULL if there is no such kind. */
const Puzzle *row_puzzle(Page *page, sqlite3_stmt *row);

#endif
