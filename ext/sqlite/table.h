/* Table-valued functions: each is three callbacks, and this is the virtual table round them.
 *
 * For `SELECT n FROM count_to(3)`, the state is {last, n}. `begin` reads argument 0 into `last`,
 * `next` returns `++n <= last`, and `column` gives `n` to sqlite3_result_int. */
#ifndef GRIDPUZZLE_SQLITE_TABLE_H
#define GRIDPUZZLE_SQLITE_TABLE_H

#include "sqlite/call.h"

enum { MOST_ARGUMENTS = 5 };

/* A bit for each, from the first. */
typedef unsigned ArgumentSet;

typedef struct {
    const char *name;
    const char *columns;                   /* as in CREATE TABLE, with no other comma */
    const char *arguments[MOST_ARGUMENTS]; /* each becomes a hidden column, arg_NAME */
    int required;                          /* how many must be given */
    bool is_direct_only;                   /* not for views and triggers */
    size_t state_size;                     /* of `state`, which starts as zeros */

    const char *pointer_type; /* if its first argument is a pointer; see Call.pointer */

    const char *hidden_column; /* one more after `columns`, which SELECT * leaves out; or NULL */

    /* Appends more columns, each with a comma before it. May be NULL. */
    void (*declare_more)(sqlite3_str *columns);

    /* An argument that is left out reads as NULL. For these, NULL would mean something else, so a
     * query that names one must give it. */
    ArgumentSet differs_from_null;

    /* These return false when there are no more rows, or on failure. The arguments and the Work
     * last until the rows end. */
    bool (*begin)(Call *, void *state);
    bool (*next)(Call *, void *state); /* also finds the first row */

    void (*column)(const void *state, int index, sqlite3_context *);
} Table;

void table_register(Connection *connection, const Table *table);

#endif
