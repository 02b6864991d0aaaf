#include "core/base/text.h"
#include "gradebook/import/time/times.h"
#include "gradebook/import/time/zone.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"

/* Adds the offsets that a query gives as +HH:MM. */
static void add_offsets(Call *call, const char *sql, CourseOffsets *offsets) {
    sqlite3_stmt *query = query_start(call, sql, NULL);
    while (query_next(call, query)) {
        const Span text = query_text(call, query, 0);
        if (text.size != strlen("+HH:MM") || offsets->count == MOST_COURSE_OFFSETS) continue;
        const int minutes =
            60 * (int)strtol(text.at + 1, NULL, 10) + (int)strtol(text.at + 4, NULL, 10);
        offsets->minutes[offsets->count++] = *text.at == '-' ? -minutes : minutes;
    }
}

bool time_settings_read(Call *call, TimeSettings *settings) {
    *settings = (TimeSettings){ORDER_UNKNOWN};
    const Span order = query_run(call, "SELECT date_order FROM main.gradebook_config", NULL);
    if (span_is(order, "mdy")) settings->order = ORDER_MDY;
    if (span_is(order, "dmy")) settings->order = ORDER_DMY;

    add_offsets(call, SQL_LOOKUP_ZONE_OFFSETS, &settings->offsets);
    if (!settings->offsets.count)
        add_offsets(call, "SELECT zone FROM main.gradebook_config", &settings->offsets);
    return work_ok(&call->work);
}

typedef struct {
    Span name;
    ZoneChanges changes;
} Zone;

/* The local time from which a change holds. When the clocks go forward, the times that are skipped
 * keep the old offset. When they go back, a time that comes twice means the first. */
static Message local_start(const ZoneChange *change) {
    const int64_t local = change->at + larger(change[-1].offset, change->offset);
    const int64_t seconds = larger(local, 0);
    const Date date = date_from_days(seconds / DAY);
    return message_format("%04d-%02d-%02dT%02d:%02d", date.year, date.month, date.day,
                          (int)(seconds % DAY / HOUR), (int)(seconds % HOUR / MINUTE));
}

static bool store_zone(Call *call, void *data) {
    const Zone *zone = data;
    const ZoneChange *changes = zone->changes.each;
    script_run(call, "DELETE FROM main.gradebook_zone", NULL, NULL);

    for (int i = 0; i < zone->changes.count; i++) {
        const Message since = i ? local_start(&changes[i]) : (Message){""};
        const Message offset = offset_text(changes[i].offset / MINUTE);
        query_run(call, "REPLACE INTO main.gradebook_zone VALUES (:name, :since, :offset)",
                  PARAMETERS(text_parameter(":name", zone->name),
                             word_parameter(":since", since.text),
                             word_parameter(":offset", offset.text)));
    }
    return script_run(
        call, "INSERT INTO main.gradebook_read_times SELECT zone FROM main.gradebook_new_zone",
        NULL, NULL);
}

bool time_settings_load_zone(Call *call) {
    Work *work = &call->work;
    Zone zone = {.changes.work = work};
    zone.name = query_run(call,
                          "SELECT value FROM main.gradebook_setting WHERE key = 'time_zone' "
                          "AND value NOT IN (SELECT name FROM main.gradebook_zone)",
                          NULL);
    if (!zone.name.size) return work_ok(work);

    if (!zone_load(work, zone.name, &zone.changes))
        return work_locate(work, "the setting 'time_zone' is %s", text_quote(zone.name).text);
    return atomically(call, store_zone, &zone);
}
