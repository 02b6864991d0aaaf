/* A view as CSV that Excel opens correctly: UTF-8 with a byte order mark, and CRLF. */
#include "base/text.h"
#include "csv/csv.h"
#include "gradebook/gradebook.h"
#include "gradebook/script.h"

/* With 15 digits: newer versions of SQLite would write 0.1 + 0.2 as 0.30000000000000004. */
static bool write_real(double real, Buffer *out) {
    char text[32];
    return buffer_add_text(out, sqlite3_snprintf(sizeof text, text, "%.15g", real));
}

static bool write_value(Work *work, sqlite3_stmt *statement, int column, Buffer *out) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_FLOAT) return write_real(sqlite3_column_double(statement, column), out);
    if (type == SQLITE_NULL || (type == SQLITE_BLOB && !sqlite3_column_bytes(statement, column)))
        return true;
    const char *at = type == SQLITE_BLOB ? sqlite3_column_blob(statement, column)
                                         : (const void *)sqlite3_column_text(statement, column);
    if (!at) return work_stop(work, WORK_NO_MEMORY);
    const Span text = {at, (size_t)sqlite3_column_bytes(statement, column)};
    return type == SQLITE_INTEGER ? buffer_add(out, text.at, text.size)
                                  : csv_write_text(work, out, text);
}

static bool write_rows(Call *call, sqlite3_stmt *statement, Buffer *out) {
    const int columns = sqlite3_column_count(statement);
    buffer_add_text(out, "\xEF\xBB\xBF");
    for (int i = 0; i < columns; i++) {
        const char *name = sqlite3_column_name(statement, i);
        if (!name) return work_stop(&call->work, WORK_NO_MEMORY);
        csv_write_text(&call->work, out, span_of(name));
        buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    }
    int code = SQLITE_DONE;
    while (work_ok(&call->work) && (code = sqlite3_step(statement)) == SQLITE_ROW)
        for (int i = 0; i < columns && write_value(&call->work, statement, i, out); i++)
            buffer_add_text(out, i + 1 < columns ? "," : "\r\n");
    return work_ok(&call->work) && script_check(call, code);
}

bool gradebook_write_csv(Call *call, Span name, Buffer *out) {
    const Span given = name;
    span_take(&name, "gradebook_");
    for (size_t i = 0; i < name.size; i++)
        if (!is_letter(name.at[i]) && !is_digit(name.at[i]) && name.at[i] != '_')
            return work_fail(&call->work, "%s is not the name of a view of the gradebook",
                             text_quote(given).text);

    char *sql = sqlite3_mprintf("SELECT * FROM gradebook_%.*s", (int)name.size, name.at);
    sqlite3_stmt *statement = NULL;
    const int code =
        sql ? sqlite3_prepare_v2(call_db(call), sql, -1, &statement, NULL) : SQLITE_NOMEM;
    const bool is_written = script_check(call, code) && write_rows(call, statement, out);
    sqlite3_finalize(statement);
    sqlite3_free(sql);
    return is_written;
}
