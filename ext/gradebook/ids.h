/* From an id as someone wrote it to the gradebook's own. Those that are found are in scratch
 * memory. */
#ifndef GRIDPUZZLE_GRADEBOOK_IDS_H
#define GRIDPUZZLE_GRADEBOOK_IDS_H

#include "sqlite/call.h"

/* Runs a query such as SQL_LOOKUP_STUDENT, which takes :written. False if that means nothing, or on
 * failure. */
bool id_find(Call *call, sqlite3_stmt *finder, Span written, Span *id);

/* Fails unless there is one. */
bool assignment_find(Call *call, Span written, Span *id);

/* These fail unless the argument means one. A NULL assignment gives an `at` of NULL. */
bool argument_student(Call *call, int index, Span *id);
bool argument_assignment(Call *call, int index, Span *id);

#endif
