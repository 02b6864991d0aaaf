/* A puzzle's statement as a problem package has it. */
#ifndef GRIDPUZZLE_COMMANDS_LATEX_H
#define GRIDPUZZLE_COMMANDS_LATEX_H

#include "core/puzzle/puzzle.h"

/* `picture` is the file that shows a best solution of the statement's example. */
bool latex_write_statement(const Puzzle *puzzle, const char *picture, Buffer *out);

#endif
