#include "sqlite/connection.h"

int connection_register(sqlite3 *db, const Host *host, Registrar *const *registrars, int count) {
    Connection *connection = sqlite3_malloc(sizeof *connection);
    if (!connection) return SQLITE_NOMEM;
    *connection = (Connection){db, host, SQLITE_OK, .holders = 1};

    for (int i = 0; i < count; i++) registrars[i](connection);
    const int code = connection->code;
    connection_release(connection);
    return code;
}

Connection *connection_hold(Connection *connection) {
    connection->holders++;
    return connection;
}

void connection_release(Connection *connection) {
    if (--connection->holders) return;
    answer_cache_empty(&connection->answers);
    sqlite3_free(connection);
}
