/* The commands of `gridpuzzle`. */
#ifndef GRIDPUZZLE_COMMANDS_COMMANDS_H
#define GRIDPUZZLE_COMMANDS_COMMANDS_H

#include "commands/options.h"

enum { EXIT_TROUBLE = 2 };

/* Returns the exit status. If it leaves a failure in the Work, that is printed, and the status is
 * EXIT_TROUBLE. It gets as many operands as main.c says that it takes. */
typedef int Command(Work *work, const Options *options);

Command judge_command, import_command, set_command, remove_command, submit_command, grade_command,
    status_command, report_command, fill_command, package_command, doctor_command;

#endif
