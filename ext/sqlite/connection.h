/* What the functions on one connection share.
 *
 * SQLite lets go of each function by itself, when it is redefined or the connection closes. So each
 * holds this, and the last to let go frees it. */
#ifndef GRIDPUZZLE_SQLITE_CONNECTION_H
#define GRIDPUZZLE_SQLITE_CONNECTION_H

#include "sqlite/answer_cache.h"
#include "sqlite/call.h"

struct Connection {
    sqlite3 *db;
    const Host *host;
    int code; /* SQLITE_OK until a function cannot be registered; after that, no more are tried */
    int holders;
    AnswerCache answers;
};

/* Registers some functions. */
typedef void Registrar(Connection *);

/* Calls each registrar, and returns SQLite's code for the first failure. */
int connection_register(sqlite3 *db, const Host *host, Registrar *const *registrars, int count);

Connection *connection_hold(Connection *connection);
void connection_release(Connection *connection);

#endif
