#include "gradebook/file.h"

#include "gradebook/import/csv/encoding.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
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
    const Span encoding = query_run(call, "SELECT encoding FROM main.gradebook_config", NULL);
    return work_ok(&call->work) && encoding_decode(&call->work, text_trim(&call->work, encoding),
                                                   csv->is_text, &csv->bytes);
}

void names_read(Call *call, const char *sql, Names *names) {
    sqlite3_stmt *query = query_start(call, sql, NULL);
    while (query_next(call, query))
        ARRAY_ADD(names, {query_copy_text(call, query, 0), query_copy_text(call, query, 1)});
}

bool file_open(Call *call, FileKind kind, GivenCsv csv, File *file) {
    Work *work = &call->work;
    *file = (File){.kind = kind, .corrections.work = work};
    if (!decode(call, &csv) || !time_settings_read(call, &file->time_settings)) return false;

    CourseNames names = {{.work = work}, {.work = work}};
    if (kind == OF_SUBMISSIONS)
        names_read(call, "SELECT DISTINCT puzzle, puzzle FROM main.gradebook_active",
                   &names.puzzles);
    names_read(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'puzzle'",
               &names.puzzles);
    names_read(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'column'",
               &names.columns);
    return work_ok(work) && header_find(work, kind, csv.bytes, &names, &file->header);
}
