#include "gradebook/functions.h"

#include "gradebook/schema.h"
#include "sqlite/connection.h"
#include "sqlite/functions.h"

int register_all_functions(sqlite3 *db, const Host *host) {
    Registrar *const groups[] = {
        register_about,
        register_solving,
        register_explaining,
        register_grading,
        register_judge_files,
        register_making_tests,
        register_diagnosing,
        register_gradebook,
        register_gradebook_export,
        register_gradebook_fill,
        register_gradebook_grading,
        register_gradebook_import,
        register_gradebook_file_tables,
        register_gradebook_preview,
        register_atomic,
        register_pages,
    };
    return connection_register(db, host, groups, COUNT_OF(groups));
}
