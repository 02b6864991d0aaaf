#include "gradebook/file.h"

#include "csv/encoding.h"
#include "gradebook/script.h"
#include "gradebook/time_settings.h"
#include "sqlite/arguments.h"

bool file_argument(Call *call, int index, GivenCsv *csv) {
    if (argument_is_null(call, index))
        return work_fail(&call->work, "the CSV is NULL, which readfile() gives for a missing file");
    csv->is_text = argument_type(call, index) == SQLITE_TEXT;
    return argument_bytes(call, index, "the CSV", &csv->bytes);
}

bool file_arguments(Call *call, FileKind *kind, GivenCsv *csv) {
    Span what;
    return argument_text(call, 0, "what", &what) && file_kind_named(&call->work, what, kind) &&
           file_argument(call, 1, csv);
}

static bool decode(Call *call, GivenCsv *csv) {
    sqlite3_stmt *query = query_prepare(call, "SELECT encoding FROM main.gradebook_config");
    const Span encoding = query_next(call, query) ? query_copy_text(call, query, 0) : span_of("");
    sqlite3_finalize(query);

    return work_ok(&call->work) && encoding_decode(&call->work, text_trim(&call->work, encoding),
                                                   csv->is_text, &csv->bytes);
}

/* Appends a Name for each row of a query. */
static void add_names(Call *call, const char *sql, Buffer *names) {
    sqlite3_stmt *query = query_prepare(call, sql);
    while (query_next(call, query)) {
        Name name = {.means_assignment = sqlite3_column_int(query, 2)};
        name.name = query_copy_text(call, query, 0);
        name.meaning = query_copy_text(call, query, 1);
        buffer_add(names, &name, sizeof name);
    }
    sqlite3_finalize(query);
}

bool file_open(Call *call, int64_t format, FileKind kind, GivenCsv csv, File *file) {
    Work *work = &call->work;
    *file = (File){kind, {buffer_new(work), buffer_new(work)}, .corrections = buffer_new(work)};
    if (!decode(call, &csv) || !time_settings_read(call, format, &file->time_settings))
        return false;

    CourseNames *names = &file->names;
    if (kind == OF_SUBMISSIONS)
        add_names(call, "SELECT DISTINCT puzzle, puzzle, false FROM main.gradebook_active",
                  &names->puzzles);
    if (format >= 2) {
        add_names(call, "SELECT alias, id, false FROM main.gradebook_alias WHERE what = 'puzzle'",
                  &names->puzzles);
        add_names(call,
                  "SELECT alias, id, id IN (SELECT assignment FROM main.gradebook_common_total) "
                  "FROM main.gradebook_alias WHERE what = 'column'",
                  &names->columns);
    }
    return work_ok(work) && header_find(work, kind, csv.bytes, names, &file->header);
}
