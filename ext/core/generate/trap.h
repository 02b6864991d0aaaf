/* Traps: grids that expose many mistakes at once. */
#ifndef GRIDPUZZLE_GENERATE_TRAP_H
#define GRIDPUZZLE_GENERATE_TRAP_H

#include "core/puzzle/sketch.h"

/* The seed's last digit picks which mistakes its trap must expose, so ten consecutive seeds cover
 * them all. False if it finds no grid that exposes any. */
bool trap_draw(Sketch *sketch, Span seed);

#endif
