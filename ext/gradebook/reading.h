/* For the functions that only read, and need the newest format. An older gradebook is read through
 * a temporary copy that is upgraded, so the file stays as it is, and may be read-only. */
#ifndef GRIDPUZZLE_GRADEBOOK_READING_H
#define GRIDPUZZLE_GRADEBOOK_READING_H

#include "sqlite/call.h"

/* Runs `body` on the newest format. All its queries see the same data. */
void read_current(Call *call, void (*body)(Call *, void *data), void *data);

/* An upgraded copy of the call's gradebook, with all of our functions. The caller closes it.
 * NULL if the gradebook needs none, or on failure. */
sqlite3 *upgraded_copy(Call *call);

#endif
