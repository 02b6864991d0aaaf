#include "gradebook/functions.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"

/* Has the call's SQL run on another connection. Returns the one that it ran on before. */
static sqlite3 *switch_to(Call *call, sqlite3 *db) {
    sqlite3 *before = call_db(call);
    call_pause(call);
    call->db = db;
    return before;
}

static int copy_database(Call *call, sqlite3 **copy) {
    int code = sqlite3_open("", copy);
    if (code == SQLITE_OK) code = register_all_functions(*copy, call->work.host);
    if (code != SQLITE_OK) return code;

    sqlite3_backup *backup = sqlite3_backup_init(*copy, "main", call_db(call), "main");
    if (!backup) return sqlite3_errcode(*copy);
    code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return code;
}

sqlite3 *upgraded_copy(Call *call) {
    int64_t format;
    if (!schema_open_for_reading(call, &format) || views_are_current(call)) return NULL;

    sqlite3 *copy = NULL;
    const int code = copy_database(call, &copy);
    if (code == SQLITE_DONE) {
        sqlite3 *original = switch_to(call, copy);
        migrate(call);
        switch_to(call, original);
        if (work_ok(&call->work)) return copy;
    } else if (code == SQLITE_BUSY) {
        migrate(call); /* SQLite copies no file that its own connection is writing to */
    } else if (code == SQLITE_NOMEM) {
        work_stop(&call->work, WORK_NO_MEMORY);
    } else {
        work_fail(&call->work, "cannot copy this gradebook of format %d to read it: %s",
                  (int)format, sqlite3_errstr(code));
    }
    sqlite3_close(copy);
    return NULL;
}

void read_current(Call *call, void (*body)(Call *, void *data), void *data) {
    /* A read lock lasts for as long as a query stands on a row. This one has a Call of its own,
     * since switch_to ends every query of the Call that it is given. */
    RowCall holder;
    row_call_begin(&holder, call, NULL, 0);
    query_next(&holder.call, query_start(&holder.call, "SELECT 1 FROM main.sqlite_master", NULL));

    sqlite3 *copy = upgraded_copy(call), *original = switch_to(call, copy ? copy : call_db(call));
    if (work_ok(&call->work)) body(call, data);
    switch_to(call, original);
    sqlite3_close(copy);
    row_call_end(&holder);
}
