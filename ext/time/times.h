/* Times as forms and spreadsheets write them. */
#ifndef GRIDPUZZLE_TIME_TIMES_H
#define GRIDPUZZLE_TIME_TIMES_H

#include "base/span.h"
#include "base/work.h"

/* How to read 3/9/2026. */
typedef enum { ORDER_UNKNOWN, ORDER_MDY, ORDER_DMY } DateOrder;

typedef struct {
    char text[64];
} IsoTime;

/* Rewrites a time as YYYY-MM-DD[THH:MM:SS[.fff][Z|±HH:MM]], or as "" if it cannot be read. Fails if
 * it needs an order that is not known, or is a date only in the other order. */
bool time_to_iso(Work *work, Span text, DateOrder order, IsoTime *iso);

#endif
