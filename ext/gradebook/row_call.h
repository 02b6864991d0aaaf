/* A Call whose arguments are the first columns of a query's row, so that a stored puzzle is read
 * just as one that is passed to a function. It has its own memory, and the query may move on. */
#ifndef GRIDPUZZLE_GRADEBOOK_ROW_CALL_H
#define GRIDPUZZLE_GRADEBOOK_ROW_CALL_H

#include "sqlite/call.h"

enum { MOST_ROW_ARGUMENTS = 4 };

typedef struct {
    Call *outer;
    sqlite3_value *values[MOST_ROW_ARGUMENTS];
    Call call;
} RowCall;

/* False if memory runs out. It must be ended in any case. */
bool row_call_begin(RowCall *row, Call *outer, sqlite3_stmt *query, int count);

/* Passes any failure on to the outer Call. */
void row_call_end(RowCall *row);

#endif
