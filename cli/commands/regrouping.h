/* Some course systems put all of a class's files in one folder, and rename them. This gives each
 * hand-in a folder of its own again, with the names that its student chose. */
#ifndef GRIDPUZZLE_COMMANDS_REGROUPING_H
#define GRIDPUZZLE_COMMANDS_REGROUPING_H

#include "course/senders.h"
#include "sources/tree.h"

typedef struct {
    Node *node;
    Origin origin;
} Received;

/* Gives each node its owner, and moves those that were renamed. Their paths stay as they are. */
bool regroup(Work *work, const Received *each, size_t count);

#endif
