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

/* grading.c ------------------------------------------------------------------------------------
 * The work of gradebook_grade(). */

/* Upgrades the gradebook if need be. `*count` is the submissions that it grades. */
bool grade_answers(Call *call, int64_t *count);

/* ids.c ----------------------------------------------------------------------------------------
 * From an id as someone wrote it to the gradebook's own. Those that are found are in scratch
 * memory. */

/* Its `at` is NULL if that means nobody. */
Span student_find(Call *call, Span written);

/* Fails unless there is one. */
bool assignment_find(Call *call, Span written, Span *id);

/* These fail unless the argument means one. A NULL assignment gives an `at` of NULL. */
bool argument_student(Call *call, int index, Span *id);
bool argument_assignment(Call *call, int index, Span *id);

/* row_call.c -----------------------------------------------------------------------------------
 * A Call whose arguments are the first columns of a query's row, so that a stored puzzle is read
 * just as one that is passed to a function. It has its own memory, and the query may move on. */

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
