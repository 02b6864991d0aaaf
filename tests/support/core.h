/* The plain C core, without SQLite, and grids to try it on. */
#ifndef GRIDPUZZLE_TESTS_CORE_H
#define GRIDPUZZLE_TESTS_CORE_H

#include "core/base/random.h"
#include "core/puzzle/puzzle.h"
#include "support/reference.h"

extern const Puzzle tree_cut_puzzle, laser_puzzle;

/* Each of these returns a grid whose cells the caller frees. It needs two cells or more. */
typedef Plain Drawing(Random *random, const Puzzle *puzzle, int rows, int cols);
Drawing draw_noise;       /* of any density */
Drawing draw_lattice;     /* a maze, with loops and long runs */
Drawing draw_switchbacks; /* one winding corridor, with a few holes */

/* What puzzle_generate gives. The caller frees its cells. */
Plain generated(const Puzzle *puzzle, int seed, int rows, int cols, int k, const char *style);

/* The rows, ended by LF or, if bit 0 of `spelling` is set, CRLF; the last too if bit 1 is set. The
 * caller frees the text, which has not a byte to spare. */
Span spell(Plain grid, int spelling);

/* Holds the puzzle's answer and solution, and every kernel that can take the grid, against
 * `expected`, on every CPU level. Returns what differs, or NULL. */
const char *disagreement(const Puzzle *puzzle, Plain grid, int k, int spelling, int expected);

#endif
