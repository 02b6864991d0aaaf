/* gradebook_export: a view as CSV that Excel opens correctly, in UTF-8 with a byte order mark, and
 * with CRLF. It writes nothing to the database, so it also serves a read-only file of
 * any format. */
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/csv.h"
#include "gradebook/reading.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/scalar.h"

/* With 15 digits: newer versions of SQLite would write 0.1 + 0.2 as 0.30000000000000004. */
static bool write_real(double real, Buffer *out) {
    char text[32];
    return buffer_add_text(out, sqlite3_snprintf(sizeof text, text, "%.15g", real));
}

static bool write_value(Call *call, sqlite3_stmt *query, int column, Buffer *out) {
    const int type = sqlite3_column_type(query, column);
    if (type == SQLITE_FLOAT) return write_real(sqlite3_column_double(query, column), out);

    const Span text = query_bytes(call, query, column);
    return type == SQLITE_INTEGER ? buffer_add(out, text.at, text.size)
                                  : csv_write_text(&call->work, out, text);
}

static bool write_rows(Call *call, sqlite3_stmt *query, Buffer *out) {
    const int columns = sqlite3_column_count(query);
    buffer_add_text(out, UTF8_MARK);
    for (int i = 0; i < columns; i++) {
        const char *name = sqlite3_column_name(query, i);
        if (!name) return work_stop(&call->work, WORK_NO_MEMORY);
        csv_write_text(&call->work, out, span_of(name));
        buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    }

    while (query_next(call, query))
        for (int i = 0; i < columns && write_value(call, query, i, out); i++)
            buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    return work_ok(&call->work);
}

/* Writes the query's rows as the result, and finalizes it. */
static void give_rows(Call *call, sqlite3_stmt *query) {
    Buffer text = buffer_new(&call->work);
    if (query && write_rows(call, query, &text)) result_text(call->context, buffer_span(&text));
    sqlite3_finalize(query);
}

static void export_scores(Call *call) { give_rows(call, query_prepare(call, SQL_EXPORT_SCORES)); }

static void export_by_name(Call *call, Span name) {
    sqlite3_stmt *find = query_prepare(call, SQL_EXPORT_VIEW);
    if (query_bind(call, find, PARAMETERS(text_parameter(":name", name))) && query_next(call, find))
        give_rows(call, query_prepare(call, query_text(call, find, 0).at));
    else
        work_fail(&call->work, "no table or view is named %s, with or without gradebook_ in front",
                  text_quote(name).text);
    sqlite3_finalize(find);
}

/* gradebook_export([view]) */
static void export(Call *call) {
    Span name = span_of("scores");
    if (!argument_is_null(call, 0) && !argument_text(call, 0, "the view", &name)) return;
    name = text_trim(&call->work, name);

    int64_t format;
    if (span_is(name, "scores") || span_is(name, "gradebook_scores"))
        read_current(call, export_scores);
    else if (schema_open_for_reading(call, &format))
        export_by_name(call, name);
}

void register_gradebook_export(Connection *connection) {
    static const Scalar scalar = {"gradebook_export", 0, 1, export, .flags = SQLITE_DIRECTONLY};
    scalars_register(connection, &scalar, 1);
}
