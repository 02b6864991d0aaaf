/* A best layout, by a walk from the start in which each beam goes down one level. */
#include "core/laser/levels.h"

static bool has_level(const Levels *levels, int across, Place place, int64_t level) {
    const Shorts *cells = &levels[tile_of(across, place)].cells[level % REMAINDERS];
    return (*cells)[short_lane(place.row % TILE_ROWS)] >> place.col % TILE_COLS & 1;
}

/* The first cell of a level that a beam from `from` can reach. There must be one. */
static Place find_level(const Grid *grid, const Levels *levels, int across, Place from,
                        int64_t level) {
    static const Heading order[HEADINGS] = {RIGHT, LEFT, DOWN, UP};
    for (int i = 0;; i++) {
        assert(i < HEADINGS);
        for (Place at = place_ahead(from, order[i]);
             grid_holds(grid, at) && grid_is_open(grid, grid_index(grid, at));
             at = place_ahead(at, order[i]))
            if (has_level(levels, across, at, level)) return at;
    }
}

void KERNEL_NAME(laser_walk_levels)(const Grid *grid, const Levels *levels, int across,
                                    int64_t mirrors, char *layout) {
    Place previous = grid->start, at = find_level(grid, levels, across, previous, mirrors);
    for (int64_t level = mirrors; level > 0; level--) {
        const Place next = find_level(grid, levels, across, at, level - 1);
        laser_put_mirror(grid, layout, grid_index(grid, previous), grid_index(grid, at),
                         grid_index(grid, next));
        previous = at;
        at = next;
    }
}
