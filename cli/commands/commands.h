/* The commands of `gridpuzzle`. */
#ifndef GRIDPUZZLE_COMMANDS_COMMANDS_H
#define GRIDPUZZLE_COMMANDS_COMMANDS_H

#include "base/work.h"

enum { EXIT_TROUBLE = 2 };

/* Takes the arguments from its own name on, and returns the exit status. If it leaves a failure in
 * the Work, that is printed, and the status is EXIT_TROUBLE. */
typedef int Command(Work *work, int argc, char **argv);

Command judge_command;

/* Each prints that, and returns 0. */
int show_help(void);
int show_version(void);

#endif
