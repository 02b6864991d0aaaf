#include "gradebook/file.h"

#include "csv/encoding.h"
#include "gradebook/script.h"
#include "gradebook/time_settings.h"
#include "sqlite/arguments.h"

bool file_arguments(Call *call, FileKind *kind, Span *csv) {
    Span what;
    if (!argument_text(call, 0, "what", &what) || !file_kind_named(&call->work, what, kind))
        return false;
    if (argument_is_null(call, 1))
        return work_fail(&call->work, "the CSV is NULL, which readfile() gives for a missing file");
    return argument_bytes(call, 1, "the CSV", csv);
}

static bool decode(Call *call, Span *csv) {
    sqlite3_stmt *query = query_prepare(call, "SELECT encoding FROM main.gradebook_config");
    const Span encoding = query_next(call, query) ? query_copy_text(call, query, 0) : span_of("");
    sqlite3_finalize(query);

    const bool is_text = argument_type(call, 1) == SQLITE_TEXT;
    return work_ok(&call->work) &&
           encoding_decode(&call->work, text_trim(&call->work, encoding), is_text, csv);
}

/* Appends a Name for each row of a query. */
static void add_names(Call *call, const char *sql, Buffer *names) {
    sqlite3_stmt *query = query_prepare(call, sql);
    while (query_next(call, query)) {
        Name name;
        name.name = query_copy_text(call, query, 0);
        name.meaning = query_copy_text(call, query, 1);
        buffer_add(names, &name, sizeof name);
    }
    sqlite3_finalize(query);
}

bool file_open(Call *call, int64_t format, FileKind kind, Span csv, File *file) {
    Work *work = &call->work;
    *file = (File){.kind = kind, .corrections = buffer_new(work)};
    if (!decode(call, &csv) || !time_settings_read(call, format, &file->time_settings))
        return false;

    CourseNames names = {buffer_new(work), buffer_new(work)};
    if (kind == OF_SUBMISSIONS)
        add_names(call, "SELECT DISTINCT puzzle, puzzle FROM main.gradebook_active",
                  &names.puzzles);
    if (format >= 2) {
        add_names(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'puzzle'",
                  &names.puzzles);
        add_names(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'column'",
                  &names.columns);
    }
    return work_ok(work) && header_find(work, kind, csv, &names, &file->header);
}
