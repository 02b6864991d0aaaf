/* gradebook_init, _import, _grade, _publish and _export. Each runs scripts from sql/.
 *
 * None opens a transaction or a savepoint, since after an interrupt it could not roll that back.
 * Each statement of a script lands whole, and leaves the gradebook sound. */
#include "gradebook/gradebook.h"

#include "base/text.h"
#include "csv/header.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/scalar.h"

/* The build writes this: sql_NAME holds the text of sql/NAME.sql. */
#include "scripts.inc"

static bool run(Call *call, const unsigned char *script, int64_t *result) {
    return script_run(call, (const char *)script, span_of(""), result);
}

/* The format of the gradebook, or 0 if none has been finished. Fails on a newer one. */
static bool read_format(Call *call, int64_t *format) {
    static const unsigned char has_settings[] =
        "SELECT count(*) FROM main.sqlite_master WHERE name = 'gradebook_setting'";
    return run(call, has_settings, format) && (!*format || run(call, sql_format, format));
}

static bool open_gradebook(Call *call) {
    int64_t format;
    return read_format(call, &format) &&
           (format ||
            work_fail(&call->work, "this database has no gradebook; call gradebook_init() first"));
}

static void init(Call *call) {
    static const unsigned char *const scripts[] = {sql_tables, sql_upkeep, sql_scores, sql_reports,
                                                   sql_settings};
    int64_t result;
    if (!read_format(call, &result)) return;
    for (int i = 0; i < COUNT_OF(scripts); i++)
        if (!run(call, scripts[i], &result)) return;
    sqlite3_result_int(call->context, FORMAT_VERSION);
}

static const unsigned char *import_script(const Form *form) {
    if (strcmp(form->what, "student") == 0) return sql_import_student;
    if (strcmp(form->what, "assignment") == 0) return sql_import_assignment;
    return strcmp(form->what, "puzzle") == 0 ? sql_import_puzzle : sql_import_submission;
}

static void import(Call *call) {
    Span what, csv;
    int64_t added;
    const Form *form = argument_text(call, 0, "what", &what) ? form_named(&call->work, what) : NULL;
    if (argument_is_null(call, 1))
        work_fail(&call->work, "the CSV is NULL, which readfile() gives for a missing file");
    if (form && work_ok(&call->work) && argument_bytes(call, 1, "the CSV", &csv) &&
        open_gradebook(call) && script_run(call, (const char *)import_script(form), csv, &added))
        sqlite3_result_int64(call->context, added);
}

/* Runs a script until it has nothing left to do, and adds up what it did. */
static bool run_batches(Call *call, const unsigned char *script, int64_t *total) {
    int64_t done;
    for (*total = 0; run(call, script, &done) && done;) *total += done;
    return work_ok(&call->work);
}

static void grade(Call *call) {
    int64_t count;
    if (open_gradebook(call) && run(call, sql_regrade, &count) &&
        run_batches(call, sql_solve, &count) && run_batches(call, sql_grade, &count))
        sqlite3_result_int64(call->context, count);
}

static void publish(Call *call) {
    int64_t count;
    if (open_gradebook(call) && run(call, sql_publish, &count))
        sqlite3_result_int64(call->context, count);
}

static void export(Call *call) {
    Span name = span_of("scores");
    Buffer text = buffer_new(&call->work);
    if ((argument_is_null(call, 0) || argument_text(call, 0, "the view", &name)) &&
        open_gradebook(call) && gradebook_write_csv(call, text_trim(&call->work, name), &text))
        result_text(call->context, buffer_span(&text));
}

int register_gradebook(sqlite3 *db, const Host *host) {
    static const Scalar scalars[] = {
        {"gradebook_init", 0, 0, init, .flags = SQLITE_DIRECTONLY},
        {"gradebook_import", 2, 2, import, .flags = SQLITE_DIRECTONLY},
        {"gradebook_grade", 0, 0, grade, .flags = SQLITE_DIRECTONLY},
        {"gradebook_publish", 0, 0, publish, .flags = SQLITE_DIRECTONLY},
        {"gradebook_export", 0, 1, export, .flags = SQLITE_DIRECTONLY},
    };
    return scalars_register(db, host, scalars, COUNT_OF(scalars));
}
