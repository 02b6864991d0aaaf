/* gradebook_import and gradebook_undo. */
#include "gradebook/file.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/records.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

typedef struct {
    File file;
    bool is_typed;
    int64_t added;
} Import;

static bool names_senders_twice(const Columns *columns) {
    int count = 0;
    for (Content field = FIELD_STUDENT; field <= FIELD_LAST_NAME; field++)
        count += columns_have(columns, field);
    return count > 1;
}

/* Each returns the number of rows that it adds. */
static const char *script_for(const Columns *columns) {
    switch (columns->kind) {
    case OF_STUDENTS:
        return SQL_IMPORT_STUDENT SQL_IMPORT_WORKSHEET SQL_IMPORT_UNREAD_ROSTER_COLUMNS;
    case OF_ASSIGNMENTS: return SQL_IMPORT_ASSIGNMENT SQL_IMPORT_UNREAD_COLUMNS;
    case OF_PUZZLES: return SQL_IMPORT_PUZZLE SQL_IMPORT_UNREAD_COLUMNS;
    case OF_EXTENSIONS: return SQL_IMPORT_EXTENSION;
    case OF_EXERCISES: return SQL_IMPORT_EXERCISE SQL_IMPORT_UNREAD_COLUMNS;
    case OF_OVERRIDES: return SQL_IMPORT_OVERRIDE;
    case OF_EXCUSES: return SQL_IMPORT_EXCUSE;
    case OF_ALIASES: return SQL_IMPORT_ALIAS;
    case OF_SETTINGS: return SQL_IMPORT_SETTING;
    default:
        return names_senders_twice(columns) ? SQL_IMPORT_SUBMISSION SQL_IMPORT_SIGNATURES
                                            : SQL_IMPORT_SUBMISSION;
    }
}

static bool note_rows_left_out(Call *call, const File *file, int64_t upload) {
    Records records = records_new(&call->work, &file->header, &file->time_settings);
    while (records_next_of_any(&records)) {
        const char *reason = records_why_left_out(&records);
        if (!reason) continue;
        const Span student = records.field[FIELD_STUDENT];
        query_run(
            call, "INSERT INTO main.gradebook_left_out VALUES (:upload, :line, :name, :reason)",
            PARAMETERS(integer_parameter(":upload", upload),
                       integer_parameter(":line", records.row.line),
                       text_parameter(":name", student.size ? student : csv_field(&records.row, 0)),
                       word_parameter(":reason", reason)));
    }
    return work_ok(&call->work);
}

static bool write_import(Call *call, void *data) {
    Import *import = data;
    File *file = &import->file;
    const char *system = file->header.columns.export->system;
    const Parameter what = word_parameter(":what", file_kind_name(file->kind));
    int64_t upload;
    script_run(call,
               "INSERT INTO main.gradebook_upload (what, system) VALUES (:what, :system); SELECT "
               "last_insert_rowid()",
               PARAMETERS(what, word_parameter(":system", system)), &upload);

    if (file->kind == OF_SUBMISSIONS) submissions_pair(call, file);
    script_run(call, script_for(&file->header.columns),
               PARAMETERS(what, pointer_parameter(FILE_PARAMETER, file),
                          integer_parameter(":upload", upload),
                          integer_parameter(":is_typed", import->is_typed)),
               &import->added);
    if (file->kind == OF_SETTINGS) time_settings_load_zone(call);
    note_rows_left_out(call, file, upload);

    return script_run(call, SQL_IMPORT_UPLOAD,
                      PARAMETERS(pointer_parameter(FILE_PARAMETER, file),
                                 integer_parameter(":added", import->added),
                                 integer_parameter(":submissions", file->submissions),
                                 integer_parameter(":upload", upload)),
                      NULL);
}

/* A file may have columns of its own, but a field that was typed is meant. */
static bool check_fields(Work *work, const Columns *columns) {
    for (int i = 0; i < columns->count; i++)
        if (columns->each[i].content == HOLDS_UNKNOWN || columns->each[i].content == HOLDS_NOTHING)
            return work_fail(work, "no %s has the field %s", file_kind_name(columns->kind),
                             text_quote(columns->each[i].heading).text);
    return true;
}

bool import_csv(Call *call, FileKind kind, GivenCsv csv, int64_t *added) {
    Import import = {.is_typed = csv.is_typed};
    if (!schema_open_for_writing(call) || !file_open(call, kind, csv, &import.file) ||
        (csv.is_typed && !check_fields(&call->work, &import.file.header.columns)) ||
        !atomically(call, write_import, &import))
        return false;
    *added = import.added;
    return true;
}

/* gradebook_import(what, csv) */
static void import_file(Call *call) {
    FileKind kind;
    GivenCsv csv = {0};
    int64_t added;
    if (file_arguments(call, &kind, &csv) && import_csv(call, kind, csv, &added))
        sqlite3_result_int64(call->context, added);
}

typedef struct {
    int64_t upload, withdrawn;
} Undo;

static bool write_undo(Call *call, void *data) {
    Undo *undo = data;
    return script_run(call, SQL_IMPORT_UNDO, PARAMETERS(integer_parameter(":upload", undo->upload)),
                      &undo->withdrawn);
}

/* gradebook_undo(upload) */
static void undo_import(Call *call) {
    Number upload;
    if (!argument_number(call, 0, "the upload", &upload)) return;
    if (upload.kind != NUMBER_WHOLE) {
        work_fail(&call->work, "the upload must be an id from gradebook_upload, not %s",
                  argument_is_null(call, 0) ? "NULL" : number_quote(upload).text);
        return;
    }

    Undo undo = {upload.value};
    if (schema_open_for_writing(call) && atomically(call, write_undo, &undo))
        sqlite3_result_int64(call->context, undo.withdrawn);
}

void register_gradebook_import(Connection *connection) {
    static const Scalar scalars[] = {
        {"gradebook_import", 2, 2, import_file, .flags = SQLITE_DIRECTONLY},
        {"gradebook_undo", 1, 1, undo_import, .flags = SQLITE_DIRECTONLY},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
