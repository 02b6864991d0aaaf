/* The tolerant reader: every spelling of a grid that has exactly one reading. */
#ifndef GRIDPUZZLE_GRID_READ_H
#define GRIDPUZZLE_GRID_READ_H

#include "core/grid/lines.h"

/* Reads UTF-8 text into `rows`. `*k` is set to the size line's K, or NO_K. `kind` names the puzzle
 * in advice. */
bool grid_read_rows(Span text, const char *kind, Rows *rows, int64_t *k);

#endif
