/* The settings date_order, utc_offset and time_zone. */
#ifndef GRIDPUZZLE_GRADEBOOK_TIME_SETTINGS_H
#define GRIDPUZZLE_GRADEBOOK_TIME_SETTINGS_H

#include "gradebook/import/time/times.h"
#include "sqlite/call.h"

/* From a gradebook of this format. */
bool time_settings_read(Call *call, TimeSettings *settings);

/* Copies the offsets of the zone that time_zone names into the gradebook, unless it has them. Views
 * then need no zone data, and a later change to the system's moves no grade. */
bool time_settings_load_zone(Call *call);

#endif
