/* The files that `submit` is given, and whose each is. */
#ifndef GRIDPUZZLE_COMMANDS_DELIVERIES_H
#define GRIDPUZZLE_COMMANDS_DELIVERIES_H

#include "course/senders.h"
#include "sources/files.h"

typedef struct {
    SourceFile *file;
    const char *name; /* to store it under */
    Origin origin;
} Delivery;

typedef struct {
    Delivery *each;
    int count;
    bool is_one_file; /* that was named by itself */
} Deliveries;

/* Those that are worth keeping, from a folder or a file. Fails if there is none. */
bool deliveries_find(Call *call, const char *typed, Deliveries *deliveries);

#endif
