/* A Jupyter notebook's program, which is its code cells in order. */
#ifndef GRIDPUZZLE_RUNNER_NOTEBOOK_H
#define GRIDPUZZLE_RUNNER_NOTEBOOK_H

#include "core/base/buffer.h"

enum { MOST_NOTEBOOK_BYTES = 32 << 20 }; /* most of one is its pictures */

/* The first line of such a program. */
#define NOTEBOOK_HEADING "# The code cells of a notebook\n"

/* If the source is a notebook, puts its program in its place. */
bool notebook_to_program(Work *work, Span *source);

#endif
