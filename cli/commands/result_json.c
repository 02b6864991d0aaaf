/* SQLite writes the JSON, and so does its quoting. */
#include "commands/judge.h"
#include "course/backlog.h"
#include "course/course.h"

/* NULL unless the output is asked for. */
static Parameter printed_parameter(const Judged *judged, Work *work, const char *name,
                                   const Buffer *text) {
    if (!judged->shows_output) return (Parameter){name};
    return text->size ? shown_parameter(work, name, buffer_span(text)) : word_parameter(name, "");
}

bool result_write_json(const Judged *judged, const char *file, Parameter id, Buffer *out) {
    Call call;
    call_begin(&call, sqlite_host(cpu_detect()), 0, NULL);
    if (sqlite3_open(":memory:", &call.db) != SQLITE_OK) work_stop(&call.work, WORK_NO_MEMORY);

    Work *work = &call.work;
    const Transcript *transcript = &judged->result->transcript;
    id.name = ":id";
    const Parameter *more =
        PARAMETERS(id, shown_parameter(work, ":file", span_of(file)),
                   printed_parameter(judged, work, ":stdin", &transcript->input),
                   printed_parameter(judged, work, ":stdout", &transcript->output),
                   printed_parameter(judged, work, ":stderr", &transcript->errors));
    sqlite3_stmt *query =
        result_query(&call, SQL_COMMANDS_JSON, judged->submission, judged->result, more);
    if (query_next(&call, query)) buffer_add_text(out, query_text(&call, query, 0).at);

    database_close(&call);
    work_pass_failure(work, out->work);
    work_end(work);
    return buffer_ok(out);
}
