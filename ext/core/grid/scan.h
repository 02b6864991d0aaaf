/* The fast way from text to a Grid. */
#ifndef GRIDPUZZLE_GRID_SCAN_H
#define GRIDPUZZLE_GRID_SCAN_H

#include "core/grid/grid.h"

/* Takes only clean text: upper-case rows of one length, all ended by LF or all by CRLF, the last
 * perhaps by nothing. Otherwise it returns false and records no error. The grid refers
 * to `text`. */
DECLARE_KERNEL(bool, grid_scan, (Work *, const Syntax *, Span text, Grid *));

#endif
