/* SQLite writes the JSON, and so does its quoting. */
#include "commands/results.h"
#include "course/course.h"
#include "course/result_row.h"

bool result_write_json(const Judged *judged, Buffer *out) {
    Call call;
    call_begin(&call, sqlite_host(cpu_detect()), 0, NULL);
    if (sqlite3_open(":memory:", &call.db) != SQLITE_OK) work_stop(&call.work, WORK_NO_MEMORY);

    sqlite3_stmt *query = query_prepare(&call, SQL_COMMANDS_JSON);
    const Parameter file = shown_parameter(&call.work, ":file", span_of(judged->file));
    if (result_bind(&call, query, judged->submission, judged->result, PARAMETERS(file)) &&
        query_next(&call, query))
        buffer_add_text(out, query_text(&call, query, 0).at);
    sqlite3_finalize(query);

    course_close(&call, out->work);
    return buffer_ok(out);
}
