#include "sqlite/call.h"

static void *resize(void *memory, size_t size) { return sqlite3_realloc64(memory, size); }
static void release(void *memory) { sqlite3_free(memory); }

sqlite3 *call_db(Call *call) {
    return call->db ? call->db : sqlite3_context_db_handle(call->context);
}

int call_prepare(Call *call, const char *sql, sqlite3_stmt **statement) {
    FOR_EACH (const Prepared, prepared, &call->prepared) {
        *statement = prepared->statement;
        if (prepared->sql == sql) return SQLITE_OK;
    }
    *statement = NULL;
    if (!ARRAY_RESERVE(&call->prepared, 1)) return SQLITE_NOMEM;
    const int code = sqlite3_prepare_v2(call_db(call), sql, -1, statement, NULL);
    if (code == SQLITE_OK) ARRAY_ADD(&call->prepared, {sql, *statement});
    return code;
}

/* Every Work that has this Host is part of a Call, or else never polls. */
static Call *call_of(Work *work) { return (Call *)((char *)work - offsetof(Call, work)); }

/* Running any statement notices both sqlite3_interrupt and a progress handler's veto, on every
 * version of SQLite. sqlite3_is_interrupted is newer, and misses the veto. */
static WorkStatus poll_sqlite(Work *work) {
    Call *call = call_of(work);
    if (call->probe_refused) return WORK_OK;

    sqlite3_stmt *probe;
    int code = call_prepare(call, "SELECT 1", &probe);
    if (code == SQLITE_OK) {
        while (sqlite3_step(probe) == SQLITE_ROW) continue;
        code = sqlite3_reset(probe);
    }

    if (code == SQLITE_INTERRUPT) return WORK_INTERRUPTED;
    if (code == SQLITE_NOMEM) return WORK_NO_MEMORY;
    call->probe_refused = code != SQLITE_OK;
    return WORK_OK;
}

const Host *sqlite_host(Cpu cpu) {
    static const Host hosts[] = {
        [CPU_PORTABLE] = {resize, release, poll_sqlite, CPU_PORTABLE},
        [CPU_AVX2] = {resize, release, poll_sqlite, CPU_AVX2},
    };
    return &hosts[cpu];
}

int call_error(const Call *call, const char *name, char **message) {
    *message = NULL;
    switch (call->work.status) {
    case WORK_OK: return SQLITE_OK;
    case WORK_NO_MEMORY: return SQLITE_NOMEM;
    case WORK_INTERRUPTED: return SQLITE_INTERRUPT;
    default:
        *message = sqlite3_mprintf("%s: %s", name, call->work.error.text);
        return *message ? call->failure : SQLITE_NOMEM;
    }
}

void result_text(sqlite3_context *context, Span text) {
    sqlite3_result_text64(context, text.at, text.size, SQLITE_TRANSIENT, SQLITE_UTF8);
}

void result_message(sqlite3_context *context, const char *message) {
    if (*message) result_text(context, span_of(message));
}
