/* The list of puzzles. */
#ifndef GRIDPUZZLE_PUZZLE_KINDS_H
#define GRIDPUZZLE_PUZZLE_KINDS_H

#include "core/puzzle/puzzle.h"

/* Ends with NULL. */
extern const Puzzle *const all_puzzles[];

/* Finds a puzzle by its kind, in any case and with any blanks around it. */
const Puzzle *puzzle_named(Work *work, Span kind);

#endif
