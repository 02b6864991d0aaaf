#include <stdlib.h>

#include "commands/judge.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/verdict/grade.h"
#include "course/course.h"

/* The rows of the query ------------------------------------------------------------------------ */

typedef struct {
    sqlite3_value *id;
    Span name; /* the id as text */
    Span file, source;
} Row;

typedef ARRAY_OF(Row) Listed;

/* The caller finalizes it, whether or not it fails. */
static sqlite3_stmt *prepare_query(Call *call, const char *sql) {
    sqlite3_stmt *query = NULL, *second = NULL;
    if (sqlite3_prepare_v2(call->db, sql, -1, &query, &sql) != SQLITE_OK)
        work_fail(&call->work, "%s", text_shown(span_of(sqlite3_errmsg(call->db))).text);
    else if (sqlite3_prepare_v2(call->db, sql, -1, &second, NULL) != SQLITE_OK || second)
        work_fail(&call->work, "it must be one statement");
    else if (!sqlite3_stmt_readonly(query))
        work_fail(&call->work, "it must change nothing");
    else if (sqlite3_column_count(query) != 3)
        work_fail(&call->work, "it must give an id, a file name and the source, not %d column%s",
                  sqlite3_column_count(query), plural(sqlite3_column_count(query)));
    sqlite3_finalize(second);
    return query;
}

static void add_row(OwnTable *table, sqlite3_stmt *query, Listed *rows) {
    enum { ID, FILE_NAME, SOURCE };
    Call *call = table->call;
    if (sqlite3_column_type(query, ID) == SQLITE_NULL) {
        work_fail(&call->work, "the id of row %d is NULL", rows->count + 1);
        return;
    }

    Row row = {sqlite3_value_dup(sqlite3_column_value(query, ID))};
    if (!row.id || !ARRAY_ADD(&table->ids, row.id)) {
        sqlite3_value_free(row.id);
        work_stop(&call->work, WORK_NO_MEMORY);
        return;
    }

    /* 1 and 1.0 are one id to SQLite. */
    const double real = sqlite3_column_double(query, ID);
    const bool is_whole = sqlite3_column_type(query, ID) == SQLITE_FLOAT &&
                          real == (double)sqlite3_column_int64(query, ID);
    row.name = is_whole ? text_copy(&call->work, span_of(message_format("%.0f", real).text))
                        : query_copy_text(call, query, ID);
    row.file = query_copy_text(call, query, FILE_NAME);
    row.source = text_copy(&call->work, query_bytes(call, query, SOURCE));
    ARRAY_ADD(rows, row);
}

static bool check_ids(const Listed *rows) {
    ARRAY_OF(Span) names = {.work = rows->work};
    FOR_EACH (const Row, row, rows) ARRAY_ADD(&names, row->name);
    ARRAY_SORT(&names, compare_spans);
    for (int i = 1; i < names.count; i++)
        if (span_equals(names.each[i - 1], names.each[i]))
            return work_fail(rows->work, "the id %s is repeated; each row needs its own",
                             text_quote(names.each[i]).text);
    return work_ok(rows->work);
}

/* A function that the query calls could write, though the query itself does not. */
static bool read_rows(OwnTable *table, const char *sql, Listed *rows) {
    Call *call = table->call;
    if (!script_run(call, "PRAGMA query_only = ON", NULL, NULL)) return false;
    sqlite3_stmt *query = prepare_query(call, sql);
    while (query_next(call, query)) add_row(table, query, rows);
    sqlite3_finalize(query);

    return (check_ids(rows) && script_run(call, "PRAGMA query_only = OFF", NULL, NULL)) ||
           work_locate(&call->work, "--from");
}

/* The table of verdicts ------------------------------------------------------------------------ */

/* The script says VERDICTS where the table's name is to stand. The SQL is in scratch memory. */
static const char *sql_for(Call *call, const char *script, const char *table) {
    const Span sql =
        query_run(call, "SELECT replace(:script, 'VERDICTS', printf('main.\"%w\"', :table))",
                  PARAMETERS(word_parameter(":script", script), word_parameter(":table", table)));
    return sql.at;
}

/* The statement that stores a verdict can be prepared only for a table of the right shape. */
static bool open_verdicts(OwnTable *table, const char *name) {
    Call *call = table->call;
    query_run(call, sql_for(call, SQL_COMMANDS_OWN_CREATE, name), NULL);
    if (!work_ok(&call->work)) return work_locate(&call->work, "--into");

    enum { COLUMNS = 13 };
    int64_t columns;
    script_run(call, "SELECT count(*) FROM pragma_table_info(:name, 'main')",
               PARAMETERS(word_parameter(":name", name)), &columns);
    table->store = sql_for(call, SQL_COMMANDS_OWN_STORE, name);
    table->recall = sql_for(call, SQL_COMMANDS_OWN_UNCHANGED, name);
    sqlite3_stmt *store;
    if (work_ok(&call->work) && columns == COLUMNS &&
        call_prepare(call, table->store, &store) == SQLITE_OK)
        return true;

    return work_fail(&call->work,
                     "--into: %s is there already, with another shape; name a new table",
                     text_quote(span_of(name)).text);
}

static uint64_t digest_of(const Options *options, const Exercise *exercise) {
    uint64_t digest = hash_bytes(JUDGE_VERSION, span_of(exercise->puzzle->kind));
    digest = hash_number(digest, (uint64_t)exercise->limits.cpu_ms);
    digest = hash_number(digest, (uint64_t)exercise->limits.memory_kb);
    digest = hash_number(digest, options->uses_pypy);
    for (int i = 0; i < exercise->count; i++)
        digest = hash_bytes(digest, buffer_span(&exercise->tests[i].input));
    return digest;
}

static Parameter id_parameter(sqlite3_value *id) {
    return (Parameter){":id", AS_VALUE, .pointer = id};
}

/* A judge_error is tried again each time. So is any failure whose run is to be shown or saved. */
static bool is_unchanged(OwnTable *table, const Options *options, const Entrant *entrant,
                         Span *json) {
    enum { IS_CORRECT, JSON };
    Call *call = table->call;
    sqlite3_stmt *stored = query_start(
        call, table->recall,
        PARAMETERS(id_parameter(entrant->id), integer_parameter(":digest", entrant->digest),
                   integer_parameter(":skips_search", table->skips_search)));
    if (!query_next(call, stored)) return false;
    const bool fails = !sqlite3_column_int(stored, IS_CORRECT);
    const Span text = query_copy_text(call, stored, JSON);
    sqlite3_reset(stored);
    if (fails && (options->shows_output || options->save_folder)) return false;

    *json = text;
    table->unchanged++;
    table->has_unchanged_failure |= fails;
    return true;
}

bool own_table_open(OwnTable *table, const Options *options, const Exercise *exercise,
                    Entrants *entrants) {
    Call *call = table->call;
    Work *work = &call->work;

    Listed rows = {.work = work};
    if (!database_open(call, options->database) || !read_rows(table, options->query, &rows) ||
        (options->table && !open_verdicts(table, options->table)))
        return false;

    const uint64_t setup = digest_of(options, exercise);
    FOR_EACH (const Row, row, &rows) {
        const Entrant entrant = {row->name.at, row->file.at, .id = row->id,
                                 (int64_t)hash_bytes(hash_bytes(setup, row->file), row->source)};
        Span json = {NULL, 0};
        const bool is_kept = table->recall && is_unchanged(table, options, &entrant, &json);
        ARRAY_ADD(&table->stored, json);
        if (!is_kept) entrants_from_row(entrant, row->source, exercise, entrants);
    }
    return work_ok(work);
}

void own_table_store(OwnTable *table, const Entrant *entrant, Span json) {
    query_run(table->call, table->store,
              PARAMETERS(id_parameter(entrant->id), text_parameter(":json", json),
                         integer_parameter(":digest", entrant->digest),
                         integer_parameter(":skips_search", table->skips_search)));
}
