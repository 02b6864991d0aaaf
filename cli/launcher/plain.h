/* The launcher of plain processes. The limits hold, and nothing is hidden. */
#ifndef GRIDPUZZLE_LAUNCHER_PLAIN_H
#define GRIDPUZZLE_LAUNCHER_PLAIN_H

#include "launcher/launcher.h"

/* NULL on failure. Only while the command has one thread. */
Launcher *plain_open(Work *work);

/* Runs a tool of the user's own, with their environment, and returns the first line that it prints,
 * with a NUL after it. Empty if it fails. Only while the command has one thread. */
Span ask_tool(Work *work, char *const *command, Limits limits);

#endif
