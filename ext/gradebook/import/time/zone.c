/* Reads the TZif format of RFC 9636. A file has its data twice, with times of 32 bits and of 64:
 *
 *     header | data | header | data | LF rule LF
 *
 * The data lists each transition, and the rule at the end gives those after the last. */
#include "gradebook/import/time/zone.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "gradebook/import/time/times.h"

/*     "TZif" | version | 15 spare bytes | six counts of 4 bytes */
enum { VERSION_AT = 4, COUNTS_AT = 20, HEADER_SIZE = 44 };
enum { UT_FLAGS, STANDARD_FLAGS, LEAP_SECONDS, TRANSITIONS, TYPES, NAME_BYTES, COUNTS };

/* A type is an offset of 4 bytes, a flag for summer time, and the place of its name. */
enum { TYPE_SIZE = 6 };

enum { LARGEST_FILE = 1 << 18 };

typedef struct {
    int64_t count[COUNTS];
    const uint8_t *times, *type_numbers, *types;
} Data;

/* A signed number, with its highest byte first. */
static int64_t number_at(const uint8_t *bytes, int size) {
    uint64_t number = bytes[0] > INT8_MAX ? UINT64_MAX : 0;
    for (int i = 0; i < size; i++) number = number << 8 | bytes[i];
    return (int64_t)number;
}

/* Takes a header and its data. */
static bool take_data(Span *file, int time_size, Data *data) {
    const uint8_t *header = (const uint8_t *)file->at;
    if (file->size < HEADER_SIZE || memcmp(header, "TZif", 4) != 0 || header[VERSION_AT] < '2')
        return false;

    const int64_t *count = data->count;
    for (int i = 0; i < COUNTS; i++)
        data->count[i] = (uint32_t)number_at(header + COUNTS_AT + 4 * i, 4);
    const int64_t size = HEADER_SIZE + count[TRANSITIONS] * (time_size + 1) +
                         count[TYPES] * TYPE_SIZE + count[NAME_BYTES] +
                         count[LEAP_SECONDS] * (time_size + 4) + count[STANDARD_FLAGS] +
                         count[UT_FLAGS];
    if (size > (int64_t)file->size) return false;

    data->times = header + HEADER_SIZE;
    data->type_numbers = data->times + count[TRANSITIONS] * time_size;
    data->types = data->type_numbers + count[TRANSITIONS];
    span_skip(file, (size_t)size);
    return true;
}

/* Adds a change, unless it changes nothing. False if it is out of order or no real offset. */
static bool add_change(ZoneChanges *changes, int64_t at, int64_t offset) {
    if (offset <= -DAY || offset >= DAY) return false;
    if (at >= date_to_days((Date){LAST_ZONE_YEAR + 1, 1, 1}) * DAY) return true;

    /* All before 1970 fold into the first, and of two at one moment the later counts. */
    const ZoneChange change = {larger(at, 0), (int)offset};
    const ZoneChange *all = changes->each;
    int count = changes->count;
    if (count && change.at < all[count - 1].at) return false;
    if (count && change.at == all[count - 1].at) changes->count = --count;
    return (count && change.offset == all[count - 1].offset) || ARRAY_ADD(changes, change);
}

static bool add_transition(ZoneChanges *changes, const Data *data, int64_t at, int type) {
    return type < data->count[TYPES] &&
           add_change(changes, at, number_at(data->types + type * TYPE_SIZE, 4));
}

static bool add_changes_by_rule(ZoneChanges *changes, const ZoneRule *rule, int64_t after) {
    for (int year = 1969; year <= LAST_ZONE_YEAR && rule->has_summer_time; year++) {
        ZoneChange two[2];
        zone_rule_changes(rule, year, two);
        for (int i = 0; i < 2; i++)
            if (two[i].at > after && !add_change(changes, two[i].at, two[i].offset)) return false;
    }
    return true;
}

static bool read_changes(Work *work, Span file, ZoneChanges *changes) {
    Data data;
    if (!take_data(&file, 4, &data) || !take_data(&file, 8, &data)) return false;
    if (data.count[LEAP_SECONDS]) return false; /* its seconds are not those of SQLite's days */

    /* Before the first transition, the first type holds. */
    int64_t last = INT64_MIN;
    if (!add_transition(changes, &data, last, 0)) return false;
    for (int64_t i = 0; i < data.count[TRANSITIONS]; i++) {
        last = number_at(data.times + 8 * i, 8);
        if (!add_transition(changes, &data, last, data.type_numbers[i])) return false;
    }

    ZoneRule rule;
    if (!span_take(&file, "\n")) return false;
    const Span rule_text = text_take_line(work, &file);
    return !rule_text.size ||
           (zone_rule_read(work, rule_text, &rule) && add_changes_by_rule(changes, &rule, last));
}

bool zone_read(Work *work, Span file, ZoneChanges *changes) {
    assert(!changes->count);
    return (read_changes(work, file, changes) && work_ok(work)) ||
           work_fail(work, "its file is not zone data that can be used");
}

/* With no dot, a name cannot lead out of the folder. */
static bool is_zone_name(Span name) {
    enum { LONGEST = 64 };
    for (size_t i = 0; i < name.size && i < LONGEST; i++) {
        const char c = name.at[i];
        if (!is_letter(c) && !is_digit(c) && !(c && strchr("/_+-", c))) return false;
    }
    return name.size <= LONGEST;
}

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} BuiltInZone;

/* built_in_zones, which ends with a row of no name. Only a system with no zone files gets others.
 */
#include "zones.inc"

static bool load_built_in(Work *work, Span name, ZoneChanges *changes) {
    for (const BuiltInZone *zone = built_in_zones; zone->name; zone++)
        if (span_equals(name, span_of(zone->name)))
            return zone_read(work, (Span){(const char *)zone->bytes, zone->size}, changes);
    return work_fail(work, "there is no such zone; give a name such as America/New_York");
}

static bool load_from(Work *work, const char *folder, Span name, ZoneChanges *changes) {
    Buffer path = buffer_new(work);
    char *bytes = work_alloc(work, LARGEST_FILE);
    if (!bytes) return false;

    size_t size = 0;
    if (is_zone_name(name) && buffer_printf(&path, "%s/%.*s", folder, SPAN_ARGUMENTS(name))) {
        FILE *file = fopen(path.data, "rb");
        size = file ? fread(bytes, 1, LARGEST_FILE, file) : 0;
        if (file) fclose(file);
    }
    if (!size)
        return work_fail(work, "%s has no such zone; give a name such as America/New_York", folder);
    return zone_read(work, (Span){bytes, size}, changes);
}

bool zone_load(Work *work, Span name, ZoneChanges *changes) {
    /* This one needs no data, so that it serves where none is installed. */
    if (span_is(name, "UTC")) return add_change(changes, 0, 0);

    const char *chosen = getenv("TZDIR");
    if (chosen && *chosen) return load_from(work, chosen, name, changes);
    return built_in_zones[0].name ? load_built_in(work, name, changes)
                                  : load_from(work, "/usr/share/zoneinfo", name, changes);
}
