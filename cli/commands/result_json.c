/* SQLite writes the JSON, and so does its quoting. */
#include <sqlite3.h>

#include "base/number.h"
#include "commands/results.h"

static const char query[] =
    "SELECT json_object('file', :file, 'language', :language, 'verdict', :verdict, 'passed', "
    ":passed, "
    "'tests', :tests, 'cpu_ms', :cpu_ms, 'memory_kb', :memory_kb, 'hint', :hint, 'mistake', "
    ":mistake, "
    "'counterexample', CASE WHEN :input IS NOT NULL "
    "THEN json_object('input', :input, 'expected', :expected, 'got', :got) END)";

/* An empty text is null. JSON escapes the ASCII controls, but would pass other invisible characters
 * and broken UTF-8. */
static void bind_text(Work *work, sqlite3_stmt *select, const char *name, Span text) {
    Buffer shown = buffer_new(work);
    if (text.size && text_add_shown(&shown, text, "\t\n"))
        sqlite3_bind_text(select, sqlite3_bind_parameter_index(select, name), shown.data,
                          (int)shown.size, SQLITE_TRANSIENT);
    buffer_free(&shown);
}

static void bind_integer(sqlite3_stmt *select, const char *name, int64_t value) {
    sqlite3_bind_int64(select, sqlite3_bind_parameter_index(select, name), value);
}

static void bind_hint(Work *work, sqlite3_stmt *select, const Result *result) {
    Buffer hint = buffer_new(work);
    buffer_printf(&hint, "%s\n%.*s%s", result->hint.text, (int)result->detail.size,
                  buffer_span(&result->detail).at, result->note.text);
    bind_text(work, select, ":hint", text_trim(work, buffer_span(&hint)));
    buffer_free(&hint);
}

static void bind_counterexample(Work *work, sqlite3_stmt *select, const Counterexample *found) {
    enum { LONGEST_GOT = 200 };
    const Span printed = buffer_span(&found->printed);
    const Number got = number_as_printed(work, printed);
    bind_text(work, select, ":input", buffer_span(&found->input));
    bind_integer(select, ":expected", found->expected);
    if (got.kind == NUMBER_WHOLE)
        bind_integer(select, ":got", got.value);
    else
        bind_text(work, select, ":got",
                  (Span){printed.at, (size_t)smaller((int64_t)printed.size, LONGEST_GOT)});
}

static void bind_all(Work *work, sqlite3_stmt *select, const Judged *judged) {
    const Result *result = judged->result;
    const Language *language = judged->submission->language;
    bind_text(work, select, ":file", span_of(judged->file));
    bind_text(work, select, ":language", span_of(language ? language->name : ""));
    bind_text(work, select, ":verdict", span_of(program_verdict_name(result->verdict)));
    bind_integer(select, ":passed", result->passed);
    bind_integer(select, ":tests", judged->submission->exercise->count);
    if (result->has_run) {
        bind_integer(select, ":cpu_ms", result->cpu_ms);
        bind_integer(select, ":memory_kb", result->memory_kb);
    }

    bind_hint(work, select, result);
    bind_text(work, select, ":mistake", span_of(result->mistake ? result->mistake->name : ""));
    bind_counterexample(work, select, &result->counterexample);
}

bool result_write_json(const Judged *judged, Buffer *out) {
    sqlite3 *db = NULL;
    sqlite3_stmt *select = NULL;
    if (sqlite3_open(":memory:", &db) == SQLITE_OK &&
        sqlite3_prepare_v2(db, query, -1, &select, NULL) == SQLITE_OK)
        bind_all(out->work, select, judged);

    const char *json = select && sqlite3_step(select) == SQLITE_ROW
                           ? (const char *)sqlite3_column_text(select, 0)
                           : NULL;
    if (json)
        buffer_add_text(out, json);
    else
        work_fail(out->work, "SQLite cannot write JSON: %s", sqlite3_errmsg(db));
    sqlite3_finalize(select);
    sqlite3_close(db);
    return buffer_ok(out);
}
