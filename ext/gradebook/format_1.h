/* The steps out of format 1 that SQL alone cannot take. */
#ifndef GRIDPUZZLE_GRADEBOOK_FORMAT_1_H
#define GRIDPUZZLE_GRADEBOOK_FORMAT_1_H

#include "sqlite/call.h"

/* Whether the table of settings is still format 1's, and can be replaced during this call. */
bool format_1_has_settings(Call *call);
bool format_1_replace_settings(Call *call);

/* Format 1 kept a time that it could not read as it was written. This needs the newest views. */
bool format_1_reread_times(Call *call);

/* Drops what format 2 has replaced, unless the caller's statement is in the way. */
bool format_1_drop_leftovers(Call *call);

#endif
