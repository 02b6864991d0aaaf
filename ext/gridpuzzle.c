/* The entry point: checks the host, chooses the kernels, and registers every function. */
#include "gradebook/gradebook.h"
#include "sqlite/functions.h"

#include <stdlib.h>

#pragma GCC visibility push(default)
#include "gridpuzzle.h"
#pragma GCC visibility pop

SQLITE_EXTENSION_INIT1

/* The first with SQLITE_INNOCUOUS and SQLITE_VTAB_INNOCUOUS. */
enum { OLDEST_SQLITE = 3031000 };

static int refuse(char **error, const char *format, const char *found) {
    if (error) *error = sqlite3_mprintf(format, found);
    return SQLITE_ERROR;
}

int sqlite3_gridpuzzle_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < OLDEST_SQLITE)
        return refuse(error, "gridpuzzle needs SQLite 3.31 or later, but this is %s",
                      sqlite3_libversion());

    Cpu cpu = cpu_detect();
    const char *wanted = getenv("GRIDPUZZLE_KERNEL");
    if (wanted && *wanted && strcmp(wanted, cpu_name(cpu)) != 0) {
        cpu = CPU_PORTABLE;
        if (strcmp(wanted, cpu_name(cpu)) != 0)
            return refuse(error, "GRIDPUZZLE_KERNEL is %Q, which cannot run here; try 'portable'",
                          wanted);
    }

    int (*const groups[])(sqlite3 *, const Host *) = {
        register_about,     register_solving,           register_explaining,
        register_grading,   register_judge_files,       register_making_tests,
        register_gradebook, register_gradebook_helpers,
    };
    int code = SQLITE_OK;
    for (int i = 0; i < COUNT_OF(groups) && code == SQLITE_OK; i++)
        code = groups[i](db, host_for(cpu));
    return code;
}
