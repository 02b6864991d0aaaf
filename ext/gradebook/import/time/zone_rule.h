/* A zone's rule for all future years, written as POSIX's TZ variable: EST5EDT,M3.2.0,M11.1.0. */
#ifndef GRIDPUZZLE_TIME_ZONE_RULE_H
#define GRIDPUZZLE_TIME_ZONE_RULE_H

#include "gradebook/import/time/zone.h"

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
