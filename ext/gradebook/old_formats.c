#include "gradebook/schema.h"
#include "gradebook/script.h"

/* Altering a table, or failing to drop one, makes SQLite read the schema again. It cannot while the
 * caller's statement is a CREATE TABLE … AS, which has an unfinished row there. Such steps then
 * wait for a later call. */
#define AND_CAN_REREAD_SCHEMA                                                                      \
    " AND NOT EXISTS (SELECT 1 FROM main.sqlite_master WHERE type IS NULL)"                        \
    " AND NOT EXISTS (SELECT 1 FROM sqlite_temp_master WHERE type IS NULL)"

bool settings_table_is_old(Call *call) {
    return script_is_true(call,
                          "SELECT 1 FROM main.sqlite_master WHERE name = 'gradebook_setting' AND "
                          "NOT instr(sql, 'language')" AND_CAN_REREAD_SCHEMA);
}

bool override_table_is_old(Call *call) {
    return script_is_true(
        call, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM pragma_table_info('gradebook_override', "
              "'main') WHERE name LIKE 'comment')" AND_CAN_REREAD_SCHEMA);
}

bool override_table_extend(Call *call) {
    return script_run(call, "ALTER TABLE main.gradebook_override ADD COLUMN comment TEXT", NULL,
                      NULL);
}

#define OF_ITS_TRIGGERS                                                                            \
    " FROM main.sqlite_master WHERE type = 'trigger' AND tbl_name LIKE 'gradebook_setting'"

/* A trigger would follow its table when that is renamed. Returns the SQL that makes them again. */
static Span take_triggers_off_settings(Call *call) {
    const Span create = query_run(call, "SELECT group_concat(sql, ';')" OF_ITS_TRIGGERS, NULL);
    const Span drop = query_run(
        call, "SELECT group_concat(printf('DROP TRIGGER main.\"%w\"', name), ';')" OF_ITS_TRIGGERS,
        NULL);
    script_run(call, drop.at, NULL, NULL);
    return create;
}

/* Each format has more settings, and a CHECK cannot be altered. The old table is only set aside,
 * since DROP TABLE fails while the caller's statement reads any table.
 *
 * Without the legacy flag, the rename would point the user's own views at the old table. But
 * changing a flag expires every statement, and the caller's would abort as it next opened a table.
 * The index is there to undo that: CREATE INDEX ends in SQLite's opcode Expire with P2 = 1, which
 * lets running statements finish. */
bool settings_table_replace(Call *call) {
    static const char script[] = "ALTER TABLE main.gradebook_setting RENAME TO "
                                 "gradebook_replaced_setting;\n" SQL_REPAIR_SETTINGS
                                 "REPLACE INTO main.gradebook_setting SELECT key, value FROM "
                                 "main.gradebook_replaced_setting;"
                                 "DELETE FROM main.gradebook_replaced_setting";
    static const char let_statements_finish[] =
        "CREATE INDEX main.gradebook_replaced_setting_key ON gradebook_replaced_setting (key)";
    const Span triggers = take_triggers_off_settings(call);
    int was_legacy;
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, -1, &was_legacy);
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, 1, NULL);
    script_run(call, script, NULL, NULL);
    sqlite3_db_config(call_db(call), SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, was_legacy, NULL);
    script_run(call, triggers.at, NULL, NULL);
    return script_run(call, let_statements_finish, NULL, NULL);
}

bool format_1_reread_times(Call *call) {
    TimeSettings settings;
    if (!time_settings_read(call, &settings)) return false;

    sqlite3_stmt *unread = query_start(call, SQL_FORMAT_1_UNREAD_TIMES, NULL);
    while (query_next(call, unread)) {
        IsoTime time;
        if (!time_to_iso(&call->work, query_text(call, unread, 1), &settings, &time))
            work_forgive(&call->work);
        if (*time.text)
            query_run(call, "INSERT INTO main.gradebook_reread_time VALUES (:submission, :time)",
                      PARAMETERS(integer_parameter(":submission", sqlite3_column_int64(unread, 0)),
                                 word_parameter(":time", time.text)));
    }
    return work_ok(&call->work);
}

bool leftovers_drop(Call *call) {
    static const char has_leftovers[] =
        "SELECT 1 FROM main.sqlite_master WHERE name IN ('gradebook_old_setting', "
        "'gradebook_replaced_setting', 'gradebook_puzzle_key')" AND_CAN_REREAD_SCHEMA;
    if (script_is_true(call, has_leftovers)) script_run(call, SQL_REPAIR_LEFTOVERS, NULL, NULL);

    if ((call->failure & 0xFF) != SQLITE_LOCKED) return work_ok(&call->work);
    call->failure = SQLITE_ERROR;
    return work_forgive(&call->work);
}
