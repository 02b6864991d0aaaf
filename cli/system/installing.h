/* How to install what is missing, on this system. */
#ifndef GRIDPUZZLE_SYSTEM_INSTALLING_H
#define GRIDPUZZLE_SYSTEM_INSTALLING_H

#include "core/base/work.h"

/* The names that each family of Linux gives to the same thing. */
typedef struct {
    const char *apt, *dnf, *pacman;
} Packages;

/* Such as "sudo apt install g++". */
Message install_command(Work *work, Packages packages);

#endif
