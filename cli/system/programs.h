/* Finding the machine's programs. All paths are in scratch memory. */
#ifndef GRIDPUZZLE_SYSTEM_PROGRAMS_H
#define GRIDPUZZLE_SYSTEM_PROGRAMS_H

#include "system/paths.h"

/* The folders of PATH, with path_separator between them. */
Span search_path(void);

/* Takes folders until one has the program, and returns its path. NULL if none is left. */
const char *take_program(Work *work, Span *folders, const char *name);

/* The first on PATH, or NULL. */
const char *find_program(Work *work, const char *name);

#endif
