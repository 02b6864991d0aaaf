/* `judge --save`: the input on which a program fails, and its answer, as files. */
#ifndef GRIDPUZZLE_COMMANDS_SAVING_H
#define GRIDPUZZLE_COMMANDS_SAVING_H

#include "commands/entrants.h"

/* Writes NAME.in and NAME.ans in the folder, and returns NAME. That is the entrant's, with a number
 * after it if another file would be lost. */
Message save_input(Work *work, const char *typed, const Entrant *entrant, Span input);

#endif
