/* Makes several statements land whole or not at all. */
#ifndef GRIDPUZZLE_GRADEBOOK_ATOMIC_H
#define GRIDPUZZLE_GRADEBOOK_ATOMIC_H

#include "sqlite/call.h"

typedef bool AtomicBody(Call *call, void *data);

/* Runs `body` with the write lock held. If it fails, all that it wrote is rolled back. */
bool atomically(Call *call, AtomicBody *body, void *data);

/* gradebook_callback, by way of which that works. */
void register_atomic(Connection *connection);

#endif
