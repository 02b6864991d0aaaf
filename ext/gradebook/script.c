#include "gradebook/script.h"

#include "judge/grade.h"

bool script_check(Call *call, int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE) return true;
    if (code == SQLITE_NOMEM) return work_stop(&call->work, WORK_NO_MEMORY);
    if (code == SQLITE_INTERRUPT) return work_stop(&call->work, WORK_INTERRUPTED);
    Span message = span_of(sqlite3_errmsg(call_db(call)));
    span_take(&message, "gradebook_read: "); /* the user called something else */
    call->failure = code;
    return work_fail(&call->work, "%s", message.at);
}

static int bind(sqlite3_stmt *statement, Span csv) {
    int code = SQLITE_OK;
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement) && code == SQLITE_OK; i++) {
        const char *name = sqlite3_bind_parameter_name(statement, i);
        if (strcmp(name, ":csv") == 0)
            code = sqlite3_bind_blob64(statement, i, csv.at, csv.size, SQLITE_STATIC);
        else
            code = sqlite3_bind_int(statement, i,
                                    strcmp(name, ":grader") == 0 ? GRADER_VERSION : FORMAT_VERSION);
    }
    return code;
}

static bool run_statement(Call *call, sqlite3_stmt *statement, Span csv, int64_t *result) {
    int code = bind(statement, csv);
    if (code == SQLITE_OK) code = sqlite3_step(statement);
    if (code != SQLITE_ROW) return script_check(call, code);
    if (sqlite3_column_type(statement, 0) != SQLITE_TEXT) {
        *result = sqlite3_column_int64(statement, 0);
        return true;
    }
    const unsigned char *reason = sqlite3_column_text(statement, 0);
    return reason ? work_fail(&call->work, "%s", reason) : work_stop(&call->work, WORK_NO_MEMORY);
}

bool script_run(Call *call, const char *script, Span csv, int64_t *result) {
    *result = 0;
    for (bool goes_on = true; goes_on && *script;) {
        sqlite3_stmt *statement = NULL;
        goes_on = script_check(
                      call, sqlite3_prepare_v2(call_db(call), script, -1, &statement, &script)) &&
                  (!statement || run_statement(call, statement, csv, result));
        sqlite3_finalize(statement);
    }
    return work_ok(&call->work);
}
