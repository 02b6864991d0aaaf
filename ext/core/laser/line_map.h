/* A grid kept twice, as a bitmap of rows and as one of columns, so that every run is a stretch of
 * set bits. */
#ifndef GRIDPUZZLE_LASER_LINE_MAP_H
#define GRIDPUZZLE_LASER_LINE_MAP_H

#include "core/grid/grid.h"

enum { ROWS, COLUMNS, AXES };

/* Each line takes whole bytes and ends in a wall. An empty line and a spare vector stand before and
 * after each axis, so that a load may reach past it:
 *
 *     spare | empty | row 0 | row 1 | ... | empty | spare | empty | column 0 | ... | empty | spare
 *                   ^ origin[ROWS]                                ^ origin[COLUMNS]
 */
typedef struct {
    uint8_t *open;
    uint8_t *junctions;  /* the open cells that have an open cell in a line beside theirs */
    size_t origin[AXES]; /* by axis, the byte at which line 0 begins */
    size_t pitch[AXES];  /* by axis, the bytes from one line to the next */
    size_t size;         /* of each bitmap, in bytes */
} LineMap;

DECLARE_KERNEL(bool, line_map_build, (Work *, const Grid *, LineMap *));

static inline uint64_t line_map_bit(const LineMap *map, int axis, Place place) {
    const size_t line = axis ? place.col : place.row, offset = axis ? place.row : place.col;
    return 8 * (map->origin[axis] + line * map->pitch[axis]) + offset;
}

#endif
