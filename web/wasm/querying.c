/* The page's functions on its one database, which is in memory. */
#include "core/base/text.h"
#include "exchange.h"
#include "gradebook/functions.h"
#include "gridpuzzle.h"

static sqlite3 *db;

/* All that was committed when it was last copied. */
static struct {
    const sqlite3 *db;
    unsigned version;
    unsigned char *bytes; /* NULL once the page has had them */
    sqlite3_int64 size;
} copy;

/* Within a transaction, a copy would hold what has not been committed. */
static void copy_if_changed(Work *work) {
    unsigned version = 0;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_DATA_VERSION, &version);
    if (!sqlite3_get_autocommit(db) || (copy.db == db && copy.version == version)) return;

    sqlite3_free(copy.bytes);
    copy.bytes = sqlite3_serialize(db, "main", &copy.size, 0);
    if (!copy.bytes && copy.size) work_stop(work, WORK_NO_MEMORY);
    copy.db = work_ok(work) ? db : NULL;
    copy.version = version;
}

static void load(Work *work, Span file) {
    unsigned char *bytes = sqlite3_malloc64(file.size);
    if (!bytes) {
        work_stop(work, WORK_NO_MEMORY);
        return;
    }

    /* These two bytes of the header ask for a write-ahead log, which memory cannot have. */
    enum { WRITE_VERSION = 18, READ_VERSION = 19, ROLLBACK_JOURNAL = 1 };
    memcpy(bytes, file.at, file.size);
    if (file.size > READ_VERSION) bytes[WRITE_VERSION] = bytes[READ_VERSION] = ROLLBACK_JOURNAL;

    const int flags = SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE;
    if (sqlite3_deserialize(db, "main", bytes, (int64_t)file.size, (int64_t)file.size, flags) ||
        sqlite3_exec(db, "SELECT count(*) FROM sqlite_schema", NULL, NULL, NULL))
        work_fail(work, "%s", sqlite3_errmsg(db));
}

/* a database file, or nothing. If it is no database, the one that was open stays. */
static void open_database(Exchange *exchange) {
    const Span file = take_text(exchange);
    sqlite3 *old = db;
    if (sqlite3_open(":memory:", &db) || sqlite3_gridpuzzle_init(db, NULL, NULL))
        work_stop(&exchange->work, WORK_NO_MEMORY);
    else if (file.size)
        load(&exchange->work, file);

    sqlite3_close(work_ok(&exchange->work) ? old : db);
    if (work_ok(&exchange->work))
        copy.db = NULL;
    else
        db = old;
}

/* Gives the file only if a change has been committed since it was last given. */
static void take_snapshot(Exchange *exchange) {
    copy_if_changed(&exchange->work);
    if (copy.bytes)
        reply_text(exchange, "file", (Span){(const char *)copy.bytes, (size_t)copy.size});
    sqlite3_free(copy.bytes);
    copy.bytes = NULL;
    reply_number(exchange, "isInTransaction", !sqlite3_get_autocommit(db));
}

/* a table's name, a CSV file as UTF-8, the line of its header */
static void import_csv(Exchange *exchange) {
    const char *name = take_string(exchange);
    const Span text = take_text(exchange);
    reply_number(exchange, "headerLine",
                 csv_table_create(&exchange->work, db, name, text, (int)take_number(exchange)));
}

/* Queries -------------------------------------------------------------------------------------- */

enum { ROWS_SHOWN = 200, MOST_CSV_MIB = 64 };

static Span column_text(sqlite3_stmt *query, int column) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return (Span){text ? text : "", (size_t)sqlite3_column_bytes(query, column)};
}

static void add_heading(Exchange *exchange, sqlite3_stmt *query, Buffer *csv) {
    const int width = sqlite3_column_count(query);
    reply_number(exchange, "width", width);
    csv->size = 0;
    export_headings(query, csv);
    for (int i = 0; i < width; i++)
        reply_string(exchange, "heading", sqlite3_column_name(query, i));
}

static void add_row(Exchange *exchange, sqlite3_stmt *query, bool is_shown, Buffer *csv) {
    static const char *const types[] = {[SQLITE_INTEGER] = "number",
                                        [SQLITE_FLOAT] = "number",
                                        [SQLITE_TEXT] = "text",
                                        [SQLITE_BLOB] = "blob",
                                        [SQLITE_NULL] = "null"};
    for (int i = 0; is_shown && i < sqlite3_column_count(query); i++)
        reply_string(exchange, "type", types[sqlite3_column_type(query, i)]);
    export_row(query, csv);
    for (int i = 0; is_shown && i < sqlite3_column_count(query); i++)
        reply_text(exchange, "cell", column_text(query, i));
}

/* Returns why it has failed, or nothing. */
static Message run_statement(Exchange *exchange, sqlite3_stmt *query, Buffer *csv) {
    const bool has_columns = sqlite3_column_count(query) > 0;
    if (has_columns) add_heading(exchange, query, csv);

    /* Only such a statement can open a transaction. */
    if (!has_columns && sqlite3_stmt_readonly(query)) copy_if_changed(&exchange->work);

    int64_t rows = 0;
    int code = SQLITE_OK;
    while (csv->size <= MOST_CSV_MIB << 20 && (code = sqlite3_step(query)) == SQLITE_ROW)
        add_row(exchange, query, rows++ < ROWS_SHOWN, csv);
    if (has_columns) reply_number(exchange, "rows", rows);
    if (has_columns) reply_number(exchange, "rowsShown", smaller(rows, ROWS_SHOWN));

    if (csv->size > MOST_CSV_MIB << 20)
        return say(&exchange->work, "the result is over %d MiB, which is the limit", MOST_CSV_MIB);
    return message_format("%s", code == SQLITE_DONE ? "" : sqlite3_errmsg(db));
}

static int line_of(const char *script, const char *place) {
    int line = 1;
    while (is_space(*place)) place++;
    for (; script < place; script++) line += *script == '\n';
    return line;
}

/* a script. It stops at a `failure`, and what came before stands. `csv` is the last result, whole.
 */
static void run_script(Exchange *exchange) {
    const char *script = take_string(exchange);
    Buffer csv = buffer_new(&exchange->work);
    for (const char *rest = script; *rest && work_ok(&exchange->work);) {
        const char *start = rest;
        sqlite3_stmt *query;
        Message failure = {""};
        if (sqlite3_prepare_v2(db, start, -1, &query, &rest) != SQLITE_OK) {
            failure = message_format("%s", sqlite3_errmsg(db));
            start += larger(0, sqlite3_error_offset(db));
        } else if (query) {
            failure = run_statement(exchange, query, &csv);
        }
        sqlite3_finalize(query);
        if (!*failure.text) continue;

        reply_string(
            exchange, "failure",
            say(&exchange->work, "line %d: %s", line_of(script, start), failure.text).text);
        return;
    }
    reply_text(exchange, "csv", buffer_span(&csv));
}

const Function querying_functions[] = {
    {"open", open_database},
    {"snapshot", take_snapshot},
    {"import_csv", import_csv},
    {"query", run_script},
    {NULL},
};
