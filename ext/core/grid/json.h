/* Grids spelt as JSON: an array of row strings, or of arrays of cells. */
#ifndef GRIDPUZZLE_GRID_JSON_H
#define GRIDPUZZLE_GRID_JSON_H

#include "core/grid/rows.h"

/* Whether trimmed text is meant as JSON. A title such as [Sample 1] is not. */
bool json_is_meant(Work *work, Span text);

bool json_read_rows(Span text, Rows *rows);

#endif
