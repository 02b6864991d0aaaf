/* A launcher for root in a container that has no user namespaces. Each run is a plain process of a
 * user who owns nothing else, under the sandbox's filter of system calls.
 *
 * Run one at a time: root clears up in a folder that this user could otherwise still change. */
#ifndef GRIDPUZZLE_AUTOGRADER_LOCKDOWN_H
#define GRIDPUZZLE_AUTOGRADER_LOCKDOWN_H

#include "launcher/launcher.h"

/* Fails unless a trial run works, and can neither read, write nor enter any of the `secrets`. They
 * are absolute paths, and end with NULL. */
Launcher *lockdown_open(Work *work, const char *const *secrets);

#endif
