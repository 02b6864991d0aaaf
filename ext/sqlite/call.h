/* One call from SQL, or one run of the command: its Work and its statements, and how a result or a
 * failure goes back to SQL. */
#ifndef GRIDPUZZLE_SQLITE_CALL_H
#define GRIDPUZZLE_SQLITE_CALL_H

#include <sqlite3ext.h>

#include "core/puzzle/puzzle.h"

SQLITE_EXTENSION_INIT3

typedef struct Connection Connection;

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

typedef struct {
    Connection *connection;      /* NULL unless SQLite has made the call */
    sqlite3_context *context;    /* of a scalar or an aggregate; NULL for a table function */
    sqlite3 *db;                 /* to run its SQL on; NULL for that of the context */
    ARRAY_OF(Prepared) prepared; /* its statements, which last until it pauses */
    bool probe_refused;          /* an authorizer has forbidden the one that notices interrupts */
    const Puzzle *puzzle;        /* of a puzzle's own function, which takes no kind; or else NULL */
    const void *pointer;         /* the first argument of a table function that takes a pointer */
    int argc;
    sqlite3_value **argv;
    int failure; /* the code to report for bad input */
    Work work;
} Call;

/* SQLite's allocator and interrupts, with the kernels of this CPU level. */
const Host *sqlite_host(Cpu cpu);

static inline void call_begin(Call *call, const Host *host, int argc, sqlite3_value **argv) {
    call->connection = NULL;
    call->context = NULL;
    call->db = NULL;
    call->prepared.any = (AnyArray){&call->work};
    call->probe_refused = false;
    call->puzzle = NULL;
    call->argc = argc;
    call->argv = argv;
    call->failure = SQLITE_ERROR;
    work_begin(&call->work, host);
}

sqlite3 *call_db(Call *call);

/* Finds or prepares a statement, and returns SQLite's code. A query on the gradebook's views takes
 * far longer to prepare than to run, so each is kept. It is found by the address of `sql`, whose
 * memory must not be given to other text while the Call lasts. */
int call_prepare(Call *call, const char *sql, sqlite3_stmt **statement);

/* To be done before each return to SQLite: a live statement would stop the connection closing. */
static inline void call_pause(Call *call) {
    while (call->prepared.count)
        sqlite3_finalize(call->prepared.each[--call->prepared.count].statement);
}

/* Returns the SQLite code of the call's failure. For bad input, `*message` is set to text from
 * sqlite3_malloc that starts with the function's name, and otherwise to NULL. */
int call_error(const Call *call, const char *name, char **message);

/* Gives text to SQLite, which copies it. */
void result_text(sqlite3_context *context, Span text);

/* The same, but NULL for an empty message. */
void result_message(sqlite3_context *context, const char *message);

#endif
