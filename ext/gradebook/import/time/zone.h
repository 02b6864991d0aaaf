/* A time zone's changes of offset, from the system's zone data. */
#ifndef GRIDPUZZLE_TIME_ZONE_H
#define GRIDPUZZLE_TIME_ZONE_H

#include "core/base/buffer.h"

/* Changes are listed from the start of 1970 to the end of this year. */
enum { LAST_ZONE_YEAR = 2199 };

typedef struct {
    int64_t at; /* in seconds since 1970, in UTC */
    int offset; /* from then on, in seconds east of UTC */
} ZoneChange;

typedef ARRAY_OF(ZoneChange) ZoneChanges;

/* Appends the changes of the zone that has this IANA name, in order. The first is at 0, and gives
 * the offset with which 1970 began. */
bool zone_load(Work *work, Span name, ZoneChanges *changes);

/* The same from the bytes of a zone file. */
bool zone_read(Work *work, Span file, ZoneChanges *changes);

/* zone_rule.c ----------------------------------------------------------------------------------
 * A zone's rule for all future years, written as POSIX's TZ variable: EST5EDT,M3.2.0,M11.1.0. */

/* When in a year the clocks change. */
typedef struct {
    enum {
        BY_WEEKDAY,       /* Mm.w.d: weekday d, from Sunday, of week w of month m; 5 is the last */
        BY_DAY_OF_365,    /* Jn: from 1, and never counting 29 February */
        BY_DAY_FROM_ZERO, /* n */
    } kind;
    int month, week, day;
    int clock; /* seconds from that day's start, by the clocks before the change */
} Switch;

typedef struct {
    bool has_summer_time;
    int standard_offset, summer_offset; /* in seconds east of UTC */
    Switch to_summer, to_standard;
} ZoneRule;

bool zone_rule_read(Work *work, Span text, ZoneRule *rule);

/* The two changes of a year, in order. The rule has summer time. */
void zone_rule_changes(const ZoneRule *rule, int year, ZoneChange changes[2]);

#endif
