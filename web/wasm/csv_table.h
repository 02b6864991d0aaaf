/* Any CSV file as a table. */
#ifndef GRIDPUZZLE_WASM_CSV_TABLE_H
#define GRIDPUZZLE_WASM_CSV_TABLE_H

#include <sqlite3.h>

#include "core/base/buffer.h"

/* Cells stay text, so an id keeps its zeros, and an empty one is NULL. Returns the number of the
 * line that has named the columns. On failure there is no table. */
int csv_table_create(Work *work, sqlite3 *db, const char *name, Span file);

#endif
