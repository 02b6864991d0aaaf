/* The map that a dry run of `submit` writes, for the user to edit. */
#ifndef GRIDPUZZLE_COMMANDS_NEW_MAP_H
#define GRIDPUZZLE_COMMANDS_NEW_MAP_H

#include "commands/deliveries.h"

/* By what the gradebook now holds of those files. */
bool new_map_write(Call *call, Span exercise, const Buffer *deliveries, const char *typed);

#endif
