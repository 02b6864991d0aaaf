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

/* Appends the changes of the zone that has this IANA name, in order. The first is at 0, and gives
 * the offset with which 1970 began. */
bool zone_load(Work *work, Span name, Buffer *changes);

/* The same from the bytes of a zone file. */
bool zone_read(Work *work, Span file, Buffer *changes);

#endif
