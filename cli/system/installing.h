/* How to install what is missing, on this system. */
#ifndef GRIDPUZZLE_SYSTEM_INSTALLING_H
#define GRIDPUZZLE_SYSTEM_INSTALLING_H

#include "core/base/work.h"

/* The names that three families of Linux give to one thing, and what gets it elsewhere. */
typedef struct {
    const char *apt, *dnf, *pacman;
    const char *on_macos, *on_windows;
} Packages;

/* Such as "sudo apt install g++". */
Message install_command(Work *work, Packages packages);

#endif
