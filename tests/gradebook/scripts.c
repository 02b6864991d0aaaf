/* A script's parameters are bound by name, and one that is not known is refused. */
#include "gradebook/script.h"
#include "support/database.h"

/* Returns the error, or the result as text. */
static Message run(sqlite3 *db, const char *script) {
    Call call;
    int64_t result;
    call_begin(&call, sqlite_host(CPU_PORTABLE), 0, NULL);
    call.db = db;
    const bool is_ok =
        script_run(&call, script, PARAMETERS(integer_parameter(":upload", 40)), &result);
    work_end(&call.work);
    return is_ok ? message_format("%d", (int)result) : call.work.error;
}

int main(void) {
    static const char *const cases[][2] = {
        {"SELECT 1; SELECT :upload + (:format > 0)", "41"},
        {"SELECT :uplaod", "a script uses the unknown parameter :uplaod"},
        {"SELECT ?", "a script uses the unknown parameter ?"},
        {"SELECT 'a reason'; SELECT 1", "a reason"},
    };
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Message got = run(db, cases[i][0]);
        EXPECT(strcmp(got.text, cases[i][1]) == 0, "it gives %s", got.text);
        tap_report("%s", cases[i][0]);
    }
    sqlite3_close(db);
    return tap_finish();
}
