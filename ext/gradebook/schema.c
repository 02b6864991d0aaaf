/* Tables come from sql/migrations, one format after another. Views and triggers hold no data, so
 * they have no migrations: those in sql/schema simply replace the old ones. An upgrade
 * is atomic. */
#include "gradebook/schema.h"

#include "core/base/text.h"
#include "gradebook/atomic.h"
#include "gradebook/script.h"
#include "gradebook/time_settings.h"

/* The format of the gradebook, or 0 if none has been finished. Fails on a newer one. */
static bool read_format(Call *call, int64_t *format) {
    static const char has_settings[] =
        "SELECT count(*) FROM main.sqlite_master WHERE name = 'gradebook_setting'";
    return script_run(call, has_settings, NULL, format) &&
           (!*format || script_run(call, SQL_LOOKUP_FORMAT, NULL, format));
}

static bool is_true(Call *call, const char *query) {
    int64_t result;
    return script_run(call, query, NULL, &result) && result;
}

/* Renaming a table, or failing to drop one, makes SQLite read the schema again. It cannot while the
 * caller's statement is a CREATE TABLE … AS, which has an unfinished row there. Such steps then
 * wait for a later call. */
#define AND_CAN_REREAD_SCHEMA                                                                      \
    " AND NOT EXISTS (SELECT 1 FROM main.sqlite_master WHERE type IS NULL)"                        \
    " AND NOT EXISTS (SELECT 1 FROM sqlite_temp_master WHERE type IS NULL)"

static bool has_old_settings(Call *call) {
    return is_true(call, "SELECT 1 FROM main.sqlite_master WHERE name = 'gradebook_setting' AND "
                         "NOT instr(sql, 'time_zone')" AND_CAN_REREAD_SCHEMA);
}

/* The old table is only set aside, since DROP TABLE fails while the caller's statement reads any.
 *
 * Without the legacy flag, the rename would point the user's own views at it. Changing that flag
 * marks the caller's statement as expired, but the migration's first CREATE INDEX lets it finish
 * after all. */
static bool replace_old_settings(Call *call) {
    static const char script[] =
        "ALTER TABLE main.gradebook_setting RENAME TO "
        "gradebook_old_setting;" SQL_MIGRATIONS_2_SETTINGS
        "INSERT INTO main.gradebook_setting SELECT key, value FROM main.gradebook_old_setting;"
        "DELETE FROM main.gradebook_old_setting";
    int was_legacy;
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, -1, &was_legacy);
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, 1, NULL);
    script_run(call, script, NULL, NULL);
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, was_legacy, NULL);
    return work_ok(&call->work);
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

static bool remake_views_and_triggers(Call *call) {
    static const char script[] = SQL_SCHEMA_ATTEMPTS SQL_SCHEMA_PROGRAMS
        SQL_SCHEMA_PROGRAM_ATTENTION SQL_SCHEMA_SCORES SQL_SCHEMA_REPORTS SQL_SCHEMA_UNTRACKED
            SQL_SCHEMA_ATTENTION SQL_SCHEMA_SPELLINGS SQL_SCHEMA_UPKEEP;
    return drop_what_is_created(call, script) && script_run(call, script, NULL, NULL);
}

/* Format 1 took some columns for puzzles, and kept a time that it could not read as it
 * was written. */
static bool reread_old_rows(Call *call) {
    TimeSettings settings;
    if (!script_run(call, SQL_MIGRATIONS_2_SCORE_COLUMNS, NULL, NULL) ||
        !time_settings_read(call, FORMAT_VERSION, &settings))
        return false;

    sqlite3_stmt *unread = query_prepare(call, SQL_MIGRATIONS_2_UNREAD_TIMES);
    sqlite3_stmt *keep =
        query_prepare(call, "INSERT INTO main.gradebook_reread_time VALUES (:submission, :time)");
    while (query_next(call, unread)) {
        IsoTime time;
        if (!time_to_iso(&call->work, query_text(call, unread, 1), &settings, &time))
            work_forgive(&call->work);
        if (*time.text)
            query_run(call, keep,
                      PARAMETERS(integer_parameter(":submission", sqlite3_column_int64(unread, 0)),
                                 text_parameter(":time", span_of(time.text))));
    }
    sqlite3_finalize(unread);
    sqlite3_finalize(keep);
    return work_ok(&call->work);
}

/* Each step is safe to repeat. */
static bool upgrade(Call *call, void *unused) {
    (void)unused;
    int64_t format; /* another connection may have been first */
    if (!read_format(call, &format)) return false;

    /* Tables. */
    if (has_old_settings(call)) replace_old_settings(call);
    script_run(call, SQL_MIGRATIONS_2_SETTINGS SQL_MIGRATIONS_2_TABLES SQL_MIGRATIONS_2_PROGRAMS,
               NULL, NULL);

    /* What is worked out from them. */
    remake_views_and_triggers(call);
    script_run(call, SQL_REPAIR_UNTRACKED, NULL, NULL);
    if (format == 1) reread_old_rows(call);

    return script_run(
        call, "REPLACE INTO main.gradebook_setting VALUES ('format_version', :format)", NULL, NULL);
}

static bool drop_leftovers(Call *call) {
    static const char has_leftovers[] =
        "SELECT 1 FROM main.sqlite_master WHERE name IN ('gradebook_old_setting', "
        "'gradebook_puzzle_key')" AND_CAN_REREAD_SCHEMA;
    if (is_true(call, has_leftovers)) script_run(call, SQL_MIGRATIONS_2_LEFTOVERS, NULL, NULL);

    if ((call->failure & 0xFF) != SQLITE_LOCKED) return work_ok(&call->work);
    call->failure = SQLITE_ERROR;
    return work_forgive(&call->work);
}

bool schema_open_for_reading(Call *call, int64_t *format) {
    return read_format(call, format) &&
           (*format ||
            work_fail(&call->work, "this database has no gradebook; call gradebook_init() first"));
}

bool schema_open_current(Call *call) {
    int64_t format;
    return schema_open_for_reading(call, &format) &&
           (format == FORMAT_VERSION || work_fail(&call->work,
                                                  "this gradebook has format version %d; call "
                                                  "gradebook_grade() first, which upgrades it",
                                                  (int)format));
}

bool schema_open_for_writing(Call *call) {
    int64_t format;
    if (!schema_open_for_reading(call, &format)) return false;
    if (format < FORMAT_VERSION || has_old_settings(call)) atomically(call, upgrade, NULL);
    return work_ok(&call->work) && drop_leftovers(call) && time_settings_load_zone(call);
}

static bool repair(Call *call, void *unused) {
    (void)unused;
    return script_run(call, SQL_REPAIR_UNTRACKED, NULL, NULL);
}

bool schema_repair_if_needed(Call *call) {
    return is_true(call, SQL_REPAIR_IS_NEEDED) ? atomically(call, repair, NULL)
                                               : work_ok(&call->work);
}

bool schema_make(Call *call) {
    /* Each of the first tables lands by itself. They are no gradebook until the upgrade has run. */
    int64_t format;
    return read_format(call, &format) &&
           (format || script_run(call, SQL_MIGRATIONS_1_TABLES, NULL, NULL)) &&
           atomically(call, upgrade, NULL) && schema_open_for_writing(call);
}
