/* gradebook_import, and gradebook_read for its scripts. */
#include "base/text.h"
#include "csv/encoding.h"
#include "csv/records.h"
#include "gradebook/functions.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/scalar.h"
#include "sqlite/table.h"

/* gradebook_read(what, csv [, encoding [, date_order]]) */
static bool read_begin(Call *call, void *records) {
    Work *work = &call->work;
    Span what, csv, encoding, order;
    if (!argument_text(call, 0, "what", &what) || !argument_bytes(call, 1, "the CSV", &csv) ||
        !argument_text(call, 2, "the encoding", &encoding) ||
        !argument_text(call, 3, "the date order", &order))
        return false;
    const Form *form = form_named(work, what);
    const DateOrder date_order = span_is(order, "mdy")   ? ORDER_MDY
                                 : span_is(order, "dmy") ? ORDER_DMY
                                                         : ORDER_UNKNOWN;
    return form && encoding_decode(work, text_trim(work, encoding), false, &csv) &&
           records_begin(work, form, csv, date_order, records);
}

static bool read_next(Call *call, void *records) {
    (void)call;
    return records_next(records);
}

static void read_column(const void *state, int index, sqlite3_context *context) {
    enum { WRITTEN_AT = FIELDS, LINE, SOURCE };
    static const char *const sources[] = {"row", "wide cell", "extra cell"};
    const Records *records = state;
    if (index < FIELDS && records->field[index].at) result_text(context, records->field[index]);
    if (index == WRITTEN_AT) result_text(context, records->written_at);
    if (index == LINE) sqlite3_result_int(context, records->rows.line);
    if (index == SOURCE) sqlite3_result_text(context, sources[records->source], -1, SQLITE_STATIC);
}

static const char *import_script(const Form *form) {
    if (strcmp(form->what, "student") == 0) return SQL_IMPORT_STUDENT;
    if (strcmp(form->what, "assignment") == 0) return SQL_IMPORT_ASSIGNMENT;
    return strcmp(form->what, "puzzle") == 0 ? SQL_IMPORT_PUZZLE : SQL_IMPORT_SUBMISSION;
}

static void import(Call *call) {
    Span what, csv;
    int64_t added;
    const Form *form = argument_text(call, 0, "what", &what) ? form_named(&call->work, what) : NULL;
    if (argument_is_null(call, 1))
        work_fail(&call->work, "the CSV is NULL, which readfile() gives for a missing file");
    if (form && work_ok(&call->work) && argument_bytes(call, 1, "the CSV", &csv) &&
        schema_open_for_writing(call) &&
        script_run(call, import_script(form), PARAMETERS({":csv", AS_BLOB, .text = csv}), &added))
        sqlite3_result_int64(call->context, added);
}

int register_gradebook_import(sqlite3 *db, const Host *host) {
    static const Scalar scalar = {"gradebook_import", 2, 2, import, .flags = SQLITE_DIRECTONLY};
    static const Table read = {
        .name = "gradebook_read",
        /* First the fields, in the order of Field. */
        .columns = "id, name, due_at, policy, assignment, kind, grid, k, points, student, void, "
                   "puzzle, answer, submitted_at, written_at, line, source",
        .arguments = {"what", "csv", "encoding", "date_order"},
        .required = 2,
        .is_direct_only = true,
        .state_size = sizeof(Records),
        .begin = read_begin,
        .next = read_next,
        .column = read_column,
    };
    const int code = scalars_register(db, host, &scalar, 1);
    return code == SQLITE_OK ? table_register(db, host, &read) : code;
}
