/* `judge --save`: the input on which a program fails, and its answer, as files. */
#ifndef GRIDPUZZLE_COMMANDS_SAVING_H
#define GRIDPUZZLE_COMMANDS_SAVING_H

#include "commands/entrants.h"

/* Writes NAME.in and NAME.ans in the folder, after the entrant at that index. Returns NAME. */
Span save_input(Work *work, const char *folder, const Entrant *entrants, int index, Span input);

#endif
