/* Tables come from sql/migrations, each of which runs once. Views and triggers hold no data, so
 * they have no migrations: those in sql/schema simply replace the old ones. */
#include <inttypes.h>

#include "core/base/random.h"
#include "core/base/text.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"

bool read_format(Call *call, int64_t *format) {
    static const char has_settings[] =
        "SELECT count(*) FROM main.sqlite_master WHERE name = 'gradebook_setting'";
    return script_run(call, has_settings, NULL, format) &&
           (!*format || script_run(call, SQL_LOOKUP_FORMAT, NULL, format));
}

/* Drops each view and trigger that the script is about to create. The user's own are left alone,
 * whatever their names. */
static bool drop_what_is_created(Call *call, const char *script) {
    Work *work = &call->work;
    for (Span rest = span_of(script); rest.size && work_ok(work);) {
        Span line = text_take_line(work, &rest);
        const char *type = span_take(&line, "CREATE VIEW ")      ? "VIEW"
                           : span_take(&line, "CREATE TRIGGER ") ? "TRIGGER"
                                                                 : NULL;
        if (!type) continue;
        const Span name = text_take_piece(work, &line, " ");
        script_run(call, message_format("DROP %s IF EXISTS %.*s", type, SPAN_ARGUMENTS(name)).text,
                   NULL, NULL);
    }
    return work_ok(work);
}

static const char views_and_triggers[] =
    SQL_SCHEMA_ATTEMPTS SQL_SCHEMA_PROGRAMS SQL_SCHEMA_PROGRAM_ATTENTION SQL_SCHEMA_SCORES
        SQL_SCHEMA_OVERRIDES SQL_SCHEMA_INSTANTS SQL_SCHEMA_REPORTS SQL_SCHEMA_UNTRACKED
            SQL_SCHEMA_ATTENTION SQL_SCHEMA_SPELLINGS SQL_SCHEMA_UPKEEP SQL_SCHEMA_WITHDRAWALS;

/* One more view, which holds a digest of the text of all the others, and the format. */
static Message edition(void) {
    const Span text = {views_and_triggers, sizeof views_and_triggers - 1};
    return message_format("gradebook_edition AS SELECT %d AS format, '%016" PRIx64 "' AS digest",
                          newest_format, hash_bytes(0, text));
}

bool views_are_current(Call *call) {
    const Message view = edition();
    int64_t count = 0;
    script_run(call,
               "SELECT count(*) FROM main.sqlite_master WHERE name = 'gradebook_edition' AND sql = "
               "'CREATE VIEW ' || :view",
               PARAMETERS(word_parameter(":view", view.text)), &count);
    return count;
}

static bool remake_views_and_triggers(Call *call) {
    const Message stamp = message_format(
        "DROP VIEW IF EXISTS main.gradebook_edition; CREATE VIEW main.%s", edition().text);
    return drop_what_is_created(call, views_and_triggers) &&
           script_run(call, views_and_triggers, NULL, NULL) &&
           script_run(call, stamp.text, NULL, NULL);
}

/* Repeats only the CREATE … IF NOT EXISTS of a migration, in case the user has dropped a table. */
static bool restore_what_is_missing(Call *call, const char *script) {
    Work *work = &call->work;
    for (Span rest = span_of(script); rest.size && work_ok(work);) {
        const Span line = text_take_line(work, &rest);
        if (!span_starts(line, "CREATE ") || !span_holds(line, " IF NOT EXISTS")) continue;
        query_run(call, line.at, NULL);
    }
    return work_ok(work);
}

static bool apply_migrations(Call *call, void *unused) {
    (void)unused;
    int64_t format; /* read again under the lock, since another connection may have been first */
    if (!read_format(call, &format)) return false;

    if (settings_table_is_old(call)) settings_table_replace(call);
    script_run(call, SQL_REPAIR_SETTINGS, NULL, NULL);
    for (int64_t step = 1; step < format; step++) restore_what_is_missing(call, migrations[step]);
    for (int64_t step = larger(1, format); step < newest_format; step++)
        script_run(call, migrations[step], NULL, NULL);
    if (override_table_is_old(call)) override_table_extend(call);

    remake_views_and_triggers(call);
    if (format == 1) format_1_reread_times(call);
    script_run(call, SQL_REPAIR_UNTRACKED, NULL, NULL);

    return script_run(
        call, "REPLACE INTO main.gradebook_setting VALUES ('format_version', :format)", NULL, NULL);
}

/* `atomically` needs a table of the first migration's, so that one runs before it. Its tables are
 * no gradebook until a format version is written. */
bool migrate(Call *call) {
    int64_t format;
    return read_format(call, &format) && (format || script_run(call, migrations[0], NULL, NULL)) &&
           atomically(call, apply_migrations, NULL);
}
