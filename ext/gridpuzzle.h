/* gridpuzzle, for programs that link it statically.
 *
 * Register it once, before opening any connection:
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_gridpuzzle_init);
 *
 * Or add it to one connection with sqlite3_gridpuzzle_init(db, &error, NULL). */
#ifndef GRIDPUZZLE_H
#define GRIDPUZZLE_H

#include <sqlite3.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns SQLITE_OK, or an error code and perhaps a message to give to sqlite3_free. */
int sqlite3_gridpuzzle_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
