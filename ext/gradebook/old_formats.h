/* The steps out of an older format that SQL alone cannot take. */
#ifndef GRIDPUZZLE_GRADEBOOK_OLD_FORMATS_H
#define GRIDPUZZLE_GRADEBOOK_OLD_FORMATS_H

#include "sqlite/call.h"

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

#endif
