/* The entry point: checks the host, chooses the kernels, and registers every function. */
#include "core/base/text.h"
#include "gradebook/functions.h"

#include <stdlib.h>

#pragma GCC visibility push(default)
#include "gridpuzzle.h"
#pragma GCC visibility pop

SQLITE_EXTENSION_INIT1

/* The first SQLite with SQLITE_INNOCUOUS and SQLITE_VTAB_INNOCUOUS is 3.31. */
enum { OLDEST_MINOR_VERSION = 31, OLDEST_SQLITE = 3000000 + 1000 * OLDEST_MINOR_VERSION };

static int refuse(char **error, Message reason) {
    if (error) *error = sqlite3_mprintf("%s", reason.text);
    return SQLITE_ERROR;
}

/* SQLite redefines no function while a statement runs, and SELECT load_extension(…) is one. If the
 * functions that are there are this release's, there is nothing to do. */
static int load_again(sqlite3 *db, char **error) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, "SELECT gridpuzzle_version() = '" PACKAGE_VERSION "'", -1, &query, NULL);
    const bool is_this_release = sqlite3_step(query) == SQLITE_ROW && sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    if (is_this_release) return SQLITE_OK;
    return refuse(
        error,
        message_format("this connection has functions of the same names, as from another release, "
                       "and no statement can replace them; open a new connection"));
}

int sqlite3_gridpuzzle_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < OLDEST_SQLITE)
        return refuse(error, message_format("gridpuzzle needs SQLite 3.%d or later, but this is %s",
                                            OLDEST_MINOR_VERSION, sqlite3_libversion()));

    /* The environment may ask for the portable kernels, or for those that would be
     * chosen anyway. */
    Cpu cpu = cpu_detect();
    const char *wanted = getenv("GRIDPUZZLE_KERNEL");
    if (wanted && *wanted && strcmp(wanted, cpu_name(cpu)) != 0) {
        cpu = CPU_PORTABLE;
        if (strcmp(wanted, cpu_name(cpu)) != 0)
            return refuse(
                error,
                message_format("GRIDPUZZLE_KERNEL is %s, which cannot run here; try 'portable'",
                               text_quote(span_of(wanted)).text));
    }

    const int code = register_all_functions(db, sqlite_host(cpu));
    return code == SQLITE_BUSY ? load_again(db, error) : code;
}
