/* The files that `submit` is given, and whose each is. */
#ifndef GRIDPUZZLE_COMMANDS_DELIVERIES_H
#define GRIDPUZZLE_COMMANDS_DELIVERIES_H

#include "course/map.h"
#include "course/senders.h"
#include "sources/files.h"

typedef struct {
    SourceFile *file;
    const char *name; /* to store it under */
    Origin origin;
    MapRows rows;
    bool is_kept;  /* as a program */
    bool is_noted; /* as something that cannot be judged, and might be the work */
} Delivery;

typedef struct {
    Delivery *each;
    int count;
    bool is_one_file; /* that was named by itself */
} Deliveries;

/* Those that are worth keeping or noting, from a folder or a file. Fails if none is worth keeping.
 */
bool deliveries_find(Work *work, const Roster *roster, Map *map, const char *typed,
                     Deliveries *deliveries);

#endif
