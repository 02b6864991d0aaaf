/* Makes several statements land whole or not at all, or read as one. */
#ifndef GRIDPUZZLE_GRADEBOOK_ATOMIC_H
#define GRIDPUZZLE_GRADEBOOK_ATOMIC_H

#include "sqlite/call.h"

typedef bool AtomicBody(Call *call, void *data);

/* Runs `body` with the write lock held. If it fails, all that it wrote is rolled back. */
bool atomically(Call *call, AtomicBody *body, void *data);

/* Runs `body` with a read lock held, so that all its queries see the same data. */
void read_consistently(Call *call, void (*body)(Call *));

/* gradebook_callback, by way of which that works. */
int register_atomic(sqlite3 *db, const Host *host);

#endif
