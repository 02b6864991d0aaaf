/* The migration runner. */
#ifndef GRIDPUZZLE_GRADEBOOK_MIGRATE_H
#define GRIDPUZZLE_GRADEBOOK_MIGRATE_H

#include "sqlite/call.h"

/* The format of the gradebook, or 0 if none has been finished. Fails on a newer one. */
bool read_format(Call *call, int64_t *format);

/* Whether it has this release's format, and this release's text of the views and triggers. */
bool views_are_current(Call *call);

/* Brings a database of any format to the newest, whole or not at all. Its views and triggers are
 * made anew in any case. */
bool migrate(Call *call);

#endif
