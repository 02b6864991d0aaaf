/* Sets of cells in tiles, and the levels that tiles.c leaves in them for a layout. This is for
 * kernels alone, since a tile is as high as the CPU's vectors allow. */
#ifndef GRIDPUZZLE_LASER_LEVELS_H
#define GRIDPUZZLE_LASER_LEVELS_H

#include "core/base/vector.h"
#include "core/laser/laser.h"

/* A tile is one vector. Each short is a row, so a shift moves cells across, and a slide up or down:
 *
 *     short 0   bit 0  bit 1  ...  bit 15      the top row, from the left
 *     short 1   bit 0  bit 1  ...  bit 15
 *     ...
 */
enum { TILE_COLS = 16, TILE_ROWS = VECTOR_SHORTS };

/* Tiles lie by rows, inside a border that is all wall. One column of it serves both sides. */
static inline int tile_of(int across, Place place) {
    return (place.row / TILE_ROWS + 1) * across + place.col / TILE_COLS + 1;
}

static inline void flip_cell(Shorts *cells, Place place) {
    (*cells)[short_lane(place.row % TILE_ROWS)] ^= (uint16_t)(1 << place.col % TILE_COLS);
}

/* A cell's level is the fewest beams that join it to the goal. The levels along a run differ by at
 * most one, so their remainders by 3 are enough to tell which of its cells are nearer. */
enum { REMAINDERS = 3 };

typedef struct {
    Shorts cells[REMAINDERS];
} Levels;

/* Puts in the mirrors of a best path. `levels` are by tile, `across` to a row, and reach the start.
 */
DECLARE_KERNEL(void, laser_walk_levels,
               (const Grid *, const Levels *levels, int across, int64_t mirrors, char *layout));

#endif
