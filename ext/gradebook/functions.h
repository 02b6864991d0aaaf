/* Each group of the gradebook's SQL functions registers itself. */
#ifndef GRIDPUZZLE_GRADEBOOK_FUNCTIONS_H
#define GRIDPUZZLE_GRADEBOOK_FUNCTIONS_H

#include "sqlite/call.h"

void register_gradebook(Connection *connection);
void register_gradebook_export(Connection *connection);
void register_gradebook_fill(Connection *connection);
void register_gradebook_file_tables(Connection *connection);
void register_gradebook_preview(Connection *connection);
void register_gradebook_grading(Connection *connection);
void register_gradebook_import(Connection *connection);
void register_pages(Connection *connection);

/* Those, and the puzzles' own. Returns SQLite's code. */
int register_all_functions(sqlite3 *db, const Host *host);

/* The first line, and then each row, of a query as CSV. */
void export_headings(sqlite3_stmt *query, Buffer *out);
void export_row(sqlite3_stmt *query, Buffer *out);

#endif
