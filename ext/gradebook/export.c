/* gradebook_export: a view as CSV that Excel opens correctly, in UTF-8 with a byte order mark, and
 * with CRLF. It writes nothing to the database, so it also serves a read-only file of
 * any format. */
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/csv.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

/* A real gets 15 digits, since newer versions of SQLite would write 0.1 + 0.2 as
 * 0.30000000000000004. A BLOB is mostly a file of text, and is otherwise written in hexadecimal. */
static void write_value(sqlite3_stmt *query, int column, Buffer *out) {
    const int type = sqlite3_column_type(query, column);
    char real[32];
    if (type == SQLITE_FLOAT) {
        buffer_add_text(out, sqlite3_snprintf(sizeof real, real, "%.15g",
                                              sqlite3_column_double(query, column)));
        return;
    }

    const char *bytes = sqlite3_column_blob(query, column);
    const Span text = {bytes ? bytes : "", (size_t)sqlite3_column_bytes(query, column)};
    if (!bytes && sqlite3_errcode(sqlite3_db_handle(query)) == SQLITE_NOMEM)
        work_stop(out->work, WORK_NO_MEMORY);
    if (type != SQLITE_BLOB || utf8_is_text(text))
        csv_write_text(out->work, out, text);
    else
        for (size_t i = 0; i < text.size; i++) buffer_printf(out, "%02X", (uint8_t)text.at[i]);
}

void export_headings(sqlite3_stmt *query, Buffer *out) {
    buffer_add_text(out, UTF8_MARK);
    for (int i = 0, columns = sqlite3_column_count(query); i < columns; i++) {
        const char *name = sqlite3_column_name(query, i);
        if (name)
            csv_write_text(out->work, out, span_of(name));
        else
            work_stop(out->work, WORK_NO_MEMORY);
        buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    }
}

void export_row(sqlite3_stmt *query, Buffer *out) {
    for (int i = 0, columns = sqlite3_column_count(query); i < columns; i++) {
        write_value(query, i, out);
        buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    }
}

/* Writes the query's rows as the result. */
static void give_rows(Call *call, sqlite3_stmt *query) {
    Buffer text = buffer_new(&call->work);
    if (query) export_headings(query, &text);
    while (query_next(call, query)) export_row(query, &text);
    if (work_ok(&call->work)) result_text(call->context, buffer_span(&text));
}

static void export_scores(Call *call, void *unused) {
    (void)unused;
    give_rows(call, query_start(call, SQL_EXPORT_SCORES, NULL));
}

static void export_by_name(Call *call, Span name) {
    const Span sql = query_run(call, SQL_EXPORT_VIEW, PARAMETERS(text_parameter(":name", name)));
    if (sql.at)
        give_rows(call, query_start(call, sql.at, NULL));
    else
        work_fail(&call->work, "no table or view is named %s, with or without gradebook_ in front",
                  text_quote(name).text);
}

/* gradebook_export([view]) */
static void export(Call *call) {
    Span name = span_of("scores");
    if (!argument_is_null(call, 0) && !argument_text(call, 0, "the view", &name)) return;
    name = text_trim(&call->work, name);

    int64_t format;
    if (span_is(name, "scores") || span_is(name, "gradebook_scores"))
        read_current(call, export_scores, NULL);
    else if (schema_open_for_reading(call, &format))
        export_by_name(call, name);
}

void register_gradebook_export(Connection *connection) {
    static const Scalar scalar = {"gradebook_export", 0, 1, export, .flags = SQLITE_DIRECTONLY};
    scalars_register(connection, &scalar, 1);
}
