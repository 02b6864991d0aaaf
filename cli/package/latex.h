/* A puzzle's statement as a problem package has it. */
#ifndef GRIDPUZZLE_PACKAGE_LATEX_H
#define GRIDPUZZLE_PACKAGE_LATEX_H

#include "core/puzzle/puzzle.h"

/* `picture` is the file that shows a best solution of the statement's example. */
/* `scoring` is prose, or NULL. */
bool latex_write_statement(const Statement *statement, const char *scoring, const char *picture,
                           Buffer *out);

#endif
