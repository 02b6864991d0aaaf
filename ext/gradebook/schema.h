/* Making, checking and upgrading a gradebook. */
#ifndef GRIDPUZZLE_GRADEBOOK_SCHEMA_H
#define GRIDPUZZLE_GRADEBOOK_SCHEMA_H

#include "gradebook/import/time/times.h"
#include "sqlite/call.h"

/* Finds the format, and writes nothing. Fails if there is no gradebook, or a newer one. */
bool schema_open_for_reading(Call *call, int64_t *format);

/* The same, but upgrades an older one, and loads its time zone. */
bool schema_open_for_writing(Call *call);

/* Takes in rows that were written with triggers off, if a quick look finds any. */
bool schema_repair_if_needed(Call *call);

/* Makes a gradebook, or upgrades one. Its views and triggers are made anew in any case. */
bool schema_make(Call *call);

/* migrate.c ------------------------------------------------------------------------------------
 * The migration runner. */

/* The format of the gradebook, or 0 if none has been finished. Fails on a newer one. */
bool read_format(Call *call, int64_t *format);

/* Whether it has this release's format, and this release's text of the views and triggers. */
bool views_are_current(Call *call);

/* Brings a database of any format to the newest, whole or not at all. Its views and triggers are
 * made anew in any case. */
bool migrate(Call *call);

/* old_formats.c --------------------------------------------------------------------------------
 * The steps out of an older format that SQL alone cannot take. */

/* Whether the table of settings lacks a key, and can be replaced during this call. */
bool settings_table_is_old(Call *call);
bool settings_table_replace(Call *call);

/* The same for the table of overrides, and its column `comment`. */
bool override_table_is_old(Call *call);
bool override_table_extend(Call *call);

/* Format 1 kept a time that it could not read as it was written. This needs the newest views. */
bool format_1_reread_times(Call *call);

/* Drops what an upgrade has replaced, unless the caller's statement is in the way. */
bool leftovers_drop(Call *call);

/* reading.c ------------------------------------------------------------------------------------
 * For the functions that only read, and need the newest format. An older gradebook is read through
 * a temporary copy that is upgraded, so the file stays as it is, and may be read-only. */

/* Runs `body` on the newest format. All its queries see the same data. */
void read_current(Call *call, void (*body)(Call *, void *data), void *data);

/* An upgraded copy of the call's gradebook, with all of our functions. The caller closes it.
 * NULL if the gradebook needs none, or on failure. */
sqlite3 *upgraded_copy(Call *call);

/* atomic.c -------------------------------------------------------------------------------------
 * Makes several statements land whole or not at all. */

typedef bool AtomicBody(Call *call, void *data);

/* Runs `body` with the write lock held. If it fails, all that it wrote is rolled back. */
bool atomically(Call *call, AtomicBody *body, void *data);

/* gradebook_callback, by way of which that works. */
void register_atomic(Connection *connection);

/* time_settings.c ------------------------------------------------------------------------------
 * The settings date_order, utc_offset and time_zone. */

bool time_settings_read(Call *call, TimeSettings *settings);

/* Copies the offsets of the zone that time_zone names into the gradebook, unless it has them. Views
 * then need no zone data, and a later change to the system's moves no grade. */
bool time_settings_load_zone(Call *call);

#endif
