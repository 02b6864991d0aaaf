/* Each group of the gradebook's SQL functions registers itself. */
#ifndef GRIDPUZZLE_GRADEBOOK_FUNCTIONS_H
#define GRIDPUZZLE_GRADEBOOK_FUNCTIONS_H

#include "sqlite/call.h"

int register_gradebook(sqlite3 *db, const Host *host);
int register_gradebook_export(sqlite3 *db, const Host *host);
int register_gradebook_fill(sqlite3 *db, const Host *host);
int register_gradebook_file_tables(sqlite3 *db, const Host *host);
int register_gradebook_preview(sqlite3 *db, const Host *host);
int register_gradebook_grading(sqlite3 *db, const Host *host);
int register_gradebook_import(sqlite3 *db, const Host *host);

#endif
