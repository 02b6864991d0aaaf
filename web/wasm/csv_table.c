#include "csv_table.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/import/csv/csv.h"
#include "gradebook/import/csv/encoding.h"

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

/* A title fills only its first cell. A header may leave that one blank, as pandas does. */
static bool may_be_header(const Csv *csv) {
    const bool starts_blank = !text_trim(csv->work, csv_field(csv, 0)).size;
    return count_filled(csv) >= 2 || (starts_blank && csv_count(csv) == 2);
}

/* No column's name is known here, so a header is told by its shape: most of the records from it on
 * are as wide. This counts those. */
static int count_alike(Work *work, const Csv *header) {
    enum { SAMPLE = 50 };
    if (!may_be_header(header)) return 0;
    Csv rest = csv_new(work, header->rest, header->delimiter, header->next_line);
    int alike = 1, seen = 1;
    for (; seen <= SAMPLE && next_filled(&rest); seen++)
        alike += csv_count(&rest) == csv_count(header);
    work_forgive(work);
    return 2 * alike >= seen ? alike : 0;
}

/* A reader whose next record is the header. */
static Csv find_header(Work *work, Span text) {
    enum { MOST_TITLES = 20 };
    Csv best = csv_new(work, text, ',', 1);
    int most = 0;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        Csv csv = csv_new(work, text, *delimiter, 1);
        for (int i = 0; i < MOST_TITLES; i++) {
            const Csv before = csv_new(work, csv.rest, *delimiter, csv.next_line);
            if (!next_filled(&csv)) break;
            const int alike = count_alike(work, &csv);
            if (alike > most) best = before;
            most = (int)larger(most, alike);
        }
        work_forgive(work);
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

static void create_table(sqlite3 *db, const char *name, const Csv *header) {
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendf(sql, "CREATE TABLE \"%w\" ", name);
    for (int i = 0; i < csv_count(header); i++) {
        const Span heading = text_copy(header->work, text_trim(header->work, csv_field(header, i)));
        const bool is_usable = heading.size && !is_repeated(header, i, heading.at);
        sqlite3_str_appendf(
            sql, "%s\"%w\"", i ? ", " : "(",
            is_usable ? heading.at
                      : message_format("%s %d", heading.size ? heading.at : "column", i + 1).text);
    }
    sqlite3_str_appendall(sql, ")");

    sqlite3_stmt *create = prepare(header->work, db, sql);
    step(header->work, db, create);
    sqlite3_finalize(create);
}

static void insert_rows(sqlite3 *db, const char *name, Csv *csv) {
    const int width = csv_count(csv);
    sqlite3_str *sql = sqlite3_str_new(db);
    sqlite3_str_appendf(sql, "INSERT INTO \"%w\" VALUES (?", name);
    for (int i = 1; i < width; i++) sqlite3_str_appendall(sql, ", ?");
    sqlite3_str_appendall(sql, ")");

    sqlite3_stmt *insert = prepare(csv->work, db, sql);
    while (work_ok(csv->work) && next_filled(csv)) {
        sqlite3_clear_bindings(insert);
        for (int i = 0; i < csv_count(csv); i++) {
            const Span cell = csv_field(csv, i);
            if (cell.size &&
                sqlite3_bind_text(insert, i + 1, cell.at, (int)cell.size, SQLITE_STATIC))
                work_fail(csv->work, "line %d has %d cells, but the header has %d", csv->line,
                          csv_count(csv), width);
        }
        step(csv->work, db, insert);
    }
    sqlite3_finalize(insert);
}

int csv_table_create(Work *work, sqlite3 *db, const char *name, Span file) {
    if (!unicode_decode(work, &file) || !encoding_guess(work, &file)) return 0;
    if (memchr(file.at, '\0', file.size))
        return work_fail(work, "the file is not text; save a spreadsheet as CSV first");
    Csv csv = find_header(work, file);
    if (!next_filled(&csv)) return work_fail(work, "the file is empty");

    const int header_line = csv.line;
    sqlite3_exec(db, "SAVEPOINT csv_table", NULL, NULL, NULL);
    create_table(db, name, &csv);
    insert_rows(db, name, &csv);
    if (!work_ok(work)) sqlite3_exec(db, "ROLLBACK TO csv_table", NULL, NULL, NULL);
    sqlite3_exec(db, "RELEASE csv_table", NULL, NULL, NULL);
    return header_line;
}
