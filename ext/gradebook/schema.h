/* Making, checking and upgrading a gradebook. */
#ifndef GRIDPUZZLE_GRADEBOOK_SCHEMA_H
#define GRIDPUZZLE_GRADEBOOK_SCHEMA_H

#include "sqlite/call.h"

/* Finds the format, and writes nothing. Fails if there is no gradebook, or a newer one. */
bool schema_open_for_reading(Call *call, int64_t *format);

/* The same, but upgrades an older one, and loads its time zone. */
bool schema_open_for_writing(Call *call);

/* Takes in rows that were written with triggers off, if a quick look finds any. */
bool schema_repair_if_needed(Call *call);

/* Makes a gradebook, or upgrades one. Its views and triggers are made anew in any case. */
bool schema_make(Call *call);

#endif
