/* SQLite writes the JSON, and so does its quoting. */
#include "commands/judge.h"
#include "course/backlog.h"
#include "course/course.h"

/* NULL unless the output is asked for. */
static Parameter printed_parameter(const Judged *judged, Work *work, const char *name,
                                   const Buffer *text) {
    if (!judged->shows_output) return (Parameter){name};
    return text->size ? shown_parameter(work, name, buffer_span(text))
                      : text_parameter(name, span_of(""));
}

bool result_write_json(const Judged *judged, const char *file, Parameter id, Buffer *out) {
    Call call;
    call_begin(&call, sqlite_host(cpu_detect()), 0, NULL);
    if (sqlite3_open(":memory:", &call.db) != SQLITE_OK) work_stop(&call.work, WORK_NO_MEMORY);

    sqlite3_stmt *query = query_prepare(&call, SQL_COMMANDS_JSON);
    Work *work = &call.work;
    const Transcript *transcript = &judged->result->transcript;
    id.name = ":id";
    const Parameter *more =
        PARAMETERS(id, shown_parameter(work, ":file", span_of(file)),
                   printed_parameter(judged, work, ":stdin", &transcript->input),
                   printed_parameter(judged, work, ":stdout", &transcript->output),
                   printed_parameter(judged, work, ":stderr", &transcript->errors));
    if (result_bind(&call, query, judged->submission, judged->result, more) &&
        query_next(&call, query))
        buffer_add_text(out, query_text(&call, query, 0).at);
    sqlite3_finalize(query);

    course_close(&call, out->work);
    return buffer_ok(out);
}
