/* The launcher that gives each run a new sandbox, so that it leaves nothing for the next.
 *
 *     gridpuzzle ── bwrap ── supervisor ── the compiler, or the program
 *                          └ in new namespaces, on a root that is a small disk in memory
 */
#ifndef GRIDPUZZLE_SANDBOX_SANDBOX_H
#define GRIDPUZZLE_SANDBOX_SANDBOX_H

#include "launcher/launcher.h"

/* Fails, with a remedy, unless a trial run works. */
Launcher *sandbox_open(Work *work);

#endif
