/* A CSV file as a table, with the columns of text that the shell's .import would make. */
#include "core/base/text.h"
#include "exchange.h"
#include "gradebook/import/csv/csv.h"

static int count_filled(const Csv *csv) {
    int filled = 0;
    for (int i = 0; i < csv_count(csv); i++)
        filled += text_trim(csv->work, csv_field(csv, i)).size > 0;
    return filled;
}

static bool next_filled(Csv *csv) {
    while (csv_next(csv))
        if (count_filled(csv)) return true;
    return false;
}

/* The one that splits most of the first records. */
static char delimiter_of(Work *work, Span text) {
    enum { SAMPLE = 20 };
    char best = ',';
    int most = 0;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        Csv csv = csv_new(work, text, *delimiter, 1);
        int split = 0;
        for (int i = 0; i < SAMPLE && next_filled(&csv); i++) split += csv_count(&csv) > 1;
        work_forgive(work);
        if (split > most) best = *delimiter;
        most = (int)larger(most, split);
    }
    return best;
}

static sqlite3_stmt *prepare(Work *work, sqlite3 *db, sqlite3_str *sql) {
    char *text = sqlite3_str_finish(sql);
    sqlite3_stmt *statement = NULL;
    if (work_ok(work) && sqlite3_prepare_v2(db, text, -1, &statement, NULL) != SQLITE_OK)
        work_fail(work, "%s", sqlite3_errmsg(db));
    sqlite3_free(text);
    return statement;
}

static bool step(Work *work, sqlite3 *db, sqlite3_stmt *statement) {
    if (statement && sqlite3_step(statement) != SQLITE_DONE)
        work_fail(work, "%s", sqlite3_errmsg(db));
    sqlite3_reset(statement);
    return work_ok(work);
}

static bool is_repeated(const Csv *header, int column, const char *heading) {
    for (int i = 0; i < column; i++)
        if (span_is(text_trim(header->work, csv_field(header, i)), heading)) return true;
    return false;
}

static void create_table(sqlite3 *db, const char *name, const Csv *first, bool is_header) {
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendf(sql, "CREATE TABLE main.\"%w\" ", name);
    for (int i = 0; i < csv_count(first); i++) {
        const Span heading = text_copy(
            first->work, is_header ? text_trim(first->work, csv_field(first, i)) : span_of(""));
        const bool is_usable = heading.size && !is_repeated(first, i, heading.at);
        sqlite3_str_appendf(
            sql, "%s\"%w\" TEXT", i ? ", " : "(",
            is_usable ? heading.at
                      : message_format("%s %d", heading.size ? heading.at : "column", i + 1).text);
    }
    sqlite3_str_appendall(sql, ")");

    sqlite3_stmt *create = prepare(first->work, db, sql);
    step(first->work, db, create);
    sqlite3_finalize(create);
}

static void insert_rows(sqlite3 *db, const char *name, Csv *csv, bool is_header) {
    const int width = csv_count(csv);
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendf(sql, "INSERT INTO main.\"%w\" VALUES (?", name);
    for (int i = 1; i < width; i++) sqlite3_str_appendall(sql, ", ?");
    sqlite3_str_appendall(sql, ")");

    sqlite3_stmt *insert = prepare(csv->work, db, sql);
    for (bool has_row = !is_header || next_filled(csv); has_row && work_ok(csv->work);
         has_row = next_filled(csv)) {
        sqlite3_clear_bindings(insert);
        for (int i = 0; i < csv_count(csv); i++) {
            const Span cell = csv_field(csv, i);
            if (sqlite3_bind_text(insert, i + 1, cell.size ? cell.at : "", (int)cell.size,
                                  SQLITE_STATIC) &&
                cell.size)
                work_fail(csv->work, "line %d has %d cells, but the header has %d", csv->line,
                          csv_count(csv), width);
        }
        step(csv->work, db, insert);
    }
    sqlite3_finalize(insert);
}

int csv_table_create(Work *work, sqlite3 *db, const char *name, Span text, int header_line) {
    if (memchr(text.at, '\0', text.size))
        return work_fail(work, "the file is not text; save a spreadsheet as CSV first");
    Csv csv = csv_new(work, text, delimiter_of(work, text), 1);
    do
        if (!next_filled(&csv)) return work_fail(work, "the file is empty");
    while (csv.line < header_line);

    const int line = header_line ? csv.line : 0;
    sqlite3_exec(db, "SAVEPOINT csv_table", NULL, NULL, NULL);
    create_table(db, name, &csv, line);
    insert_rows(db, name, &csv, line);
    if (!work_ok(work)) sqlite3_exec(db, "ROLLBACK TO csv_table", NULL, NULL, NULL);
    sqlite3_exec(db, "RELEASE csv_table", NULL, NULL, NULL);
    return line;
}
