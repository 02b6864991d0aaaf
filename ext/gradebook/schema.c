#include "gradebook/schema.h"

#include "gradebook/script.h"

bool schema_open_for_reading(Call *call, int64_t *format) {
    return read_format(call, format) &&
           (*format ||
            work_fail(&call->work, "this database has no gradebook; call gradebook_init() first"));
}

bool schema_open_for_writing(Call *call) {
    int64_t format;
    if (!schema_open_for_reading(call, &format)) return false;
    if (!views_are_current(call) || settings_table_is_old(call) || override_table_is_old(call))
        migrate(call);
    return work_ok(&call->work) && leftovers_drop(call) && time_settings_load_zone(call);
}

static bool repair(Call *call, void *unused) {
    (void)unused;
    return script_run(call, SQL_REPAIR_UNTRACKED, NULL, NULL);
}

bool schema_repair_if_needed(Call *call) {
    return script_is_true(call, SQL_REPAIR_IS_NEEDED) ? atomically(call, repair, NULL)
                                                      : work_ok(&call->work);
}

bool schema_make(Call *call) { return migrate(call) && schema_open_for_writing(call); }
