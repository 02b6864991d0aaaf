/* The gradebook's SQL functions. */
#ifndef GRIDPUZZLE_GRADEBOOK_GRADEBOOK_H
#define GRIDPUZZLE_GRADEBOOK_GRADEBOOK_H

#include "sqlite/call.h"

int register_gradebook(sqlite3 *db, const Host *host);

/* gradebook_read and gradebook_can_diagnose, which the scripts in sql/ call. */
int register_gradebook_helpers(sqlite3 *db, const Host *host);

/* Appends a table or a view of the gradebook as CSV. `name` may lack its gradebook_ prefix. */
bool gradebook_write_csv(Call *call, Span name, Buffer *out);

#endif
