/* Times as forms and spreadsheets write them. */
#ifndef GRIDPUZZLE_TIME_TIMES_H
#define GRIDPUZZLE_TIME_TIMES_H

#include "core/base/work.h"
#include "gradebook/import/time/zone_names.h"

/* How to read 3/9/2026. */
typedef enum { ORDER_UNKNOWN, ORDER_MDY, ORDER_DMY } DateOrder;

/* What a course's settings say about its times. */
typedef struct {
    DateOrder order;
    CourseOffsets offsets;
} TimeSettings;

/* YYYY-MM-DD[THH:MM:SS[.fff][Z|±HH:MM]], or "" for a time that cannot be read. */
typedef struct {
    char text[32];
} IsoTime;

/* Where each part ends in that. */
enum { ISO_DATE_END = 10, ISO_MINUTE_END = 16, ISO_SECOND_END = 19 };

static inline bool iso_has_clock(const IsoTime *iso) { return strlen(iso->text) > ISO_DATE_END; }

/* Whether text is a time in that form already. */
bool time_is_iso(Work *work, Span text);

/* Fails only if the time needs an order that is not known, or is a date only in the other order. */
bool time_to_iso(Work *work, Span text, const TimeSettings *settings, IsoTime *iso);

#endif
