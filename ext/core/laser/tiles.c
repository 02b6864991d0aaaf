/* laser on an open grid, a tile of beams at a time.
 *
 * Each side keeps the cells that it has not yet lit. A round lets one side cast beams from all its
 * lit cells, four ways, which adds one straight beam to its reach. When the two sides first share a
 * cell, the rounds so far are the beams of a best path, with a mirror between each and the next.
 *
 * A beam stops at a cell that was lit before the round, because that cell casts the rest of it. So
 * only tiles that gained cells in the side's last round need to cast, and each cell is
 * gained once.
 *
 * For a layout, one side does all the casting. Each cell then learns its level, and a walk down the
 * levels is a best path. */
#include "core/laser/levels.h"

typedef struct {
    Shorts dark[2]; /* by side, the open cells that it has not lit */
    Shorts gain;    /* cells lit in this round */
} Tile;

typedef struct {
    Tile **tiles;
    int count;
} List;

ALWAYS_INLINE bool any(Shorts cells) { return vector_any((Words)cells); }

/* Moves cells by 1, 2, 4 or 8. Those that leave the tile are lost. */
ALWAYS_INLINE Shorts moved(Shorts cells, Heading heading, int distance) {
    const Words rows = (Words)cells;
    if (heading == LEFT) return cells >> distance;
    if (heading == RIGHT) return cells << distance;

    /* A slide must be by a literal constant. The last case is 8 rows, which only AVX2 needs. */
    switch (distance) {
    case 1: return (Shorts)(heading == UP ? VECTOR_DOWN(rows, 2) : VECTOR_UP(rows, 2));
    case 2: return (Shorts)(heading == UP ? VECTOR_DOWN(rows, 4) : VECTOR_UP(rows, 4));
    case 4: return (Shorts)(heading == UP ? VECTOR_DOWN(rows, 8) : VECTOR_UP(rows, 8));
    default:
        return (Shorts)(heading == UP ? VECTOR_DOWN(rows, VECTOR_BYTES / 2)
                                      : VECTOR_UP(rows, VECTOR_BYTES / 2));
    }
}

/* Where cells on the tile's edge come into the next tile. */
ALWAYS_INLINE Shorts moved_out(Shorts cells, Heading heading) {
    switch (heading) {
    case UP: return (Shorts)VECTOR_UP((Words)cells, VECTOR_BYTES - 2);
    case DOWN: return (Shorts)VECTOR_DOWN((Words)cells, VECTOR_BYTES - 2);
    case LEFT: return cells << (TILE_COLS - 1);
    default: return cells >> (TILE_COLS - 1);
    }
}

/* Extends beams through the dark. Each begins at the first cell of a dark stretch. */
ALWAYS_INLINE Shorts extend(Shorts beams, Shorts dark, Heading heading) {
    /* To the right, the carry of an addition runs down the stretch. */
    if (heading == RIGHT) return ((dark + beams) ^ dark) & dark;

    /* Other ways, in strides that double. `dark` keeps the cells with a dark stride behind them. */
    const int length = heading == LEFT ? TILE_COLS : TILE_ROWS;
#pragma GCC unroll 4
    for (int distance = 1; distance < length; distance *= 2) {
        beams |= moved(beams, heading, distance) & dark;
        dark &= moved(dark, heading, distance);
    }
    return beams;
}

/* Lists the tile at its first gain, with no branch. */
ALWAYS_INLINE void add_gain(List *gainers, Tile *tile, Shorts cells) {
    gainers->tiles[gainers->count] = tile;
    gainers->count += (int)any(cells) & !any(tile->gain);
    tile->gain |= cells;
}

/* Casts from the lit cells of a tile, and returns what that gains in the tile itself. */
ALWAYS_INLINE Shorts cast(Tile *tile, int side, Heading heading, int step, List *gainers) {
    /* The sides share no lit cell yet, so what this one has lit is still dark to the other. */
    const Shorts dark = tile->dark[side], lit = tile->dark[!side] & ~dark;
    const Shorts own = extend(moved(lit, heading, 1) & dark, dark, heading);

    /* Follow the beams that leave the tile, until the last has stopped. */
    for (Shorts beams = lit | own;;) {
        tile += step;
        beams = moved_out(beams, heading) & tile->dark[side];
        if (!any(beams)) return own;
        beams = extend(beams, tile->dark[side], heading);
        add_gain(gainers, tile, beams);
    }
}

static bool pack(Work *work, const Grid *grid, Tile *tiles, int across) {
    enum { AT_ONCE = WINDOW / TILE_COLS }; /* tiles side by side that one load can serve */
    for (int row = 0; row < grid->rows; row += TILE_ROWS) {
        for (int col = 0; col < grid->cols; col += AT_ONCE * TILE_COLS) {
            Tile *tile = &tiles[tile_of(across, (Place){row, col})];
            const int count = (int)smaller(AT_ONCE, divide_up(grid->cols - col, TILE_COLS));
            Shorts open[AT_ONCE];
            for (int r = 0; r < TILE_ROWS; r++) {
                const uint64_t bits = grid_open_bits(grid, row + r, col, AT_ONCE * TILE_COLS);
#pragma GCC unroll 3
                for (int i = 0; i < AT_ONCE; i++)
                    open[i][short_lane(r)] = (uint16_t)(bits >> i * TILE_COLS);
            }
            for (int i = 0; i < count; i++) tile[i].dark[0] = tile[i].dark[1] = open[i];
            if (!work_spend(work, 40)) return false;
        }
    }
    return true;
}

/* Lets one side cast from every tile of its front. */
ALWAYS_INLINE void cast_front(List front, int side, int across, List *gainers) {
    for (int i = 0; i < front.count; i++) {
        Tile *tile = front.tiles[i];
        Shorts own = cast(tile, side, UP, -across, gainers);
        own |= cast(tile, side, DOWN, across, gainers);
        own |= cast(tile, side, LEFT, -1, gainers);
        own |= cast(tile, side, RIGHT, 1, gainers);
        add_gain(gainers, tile, own);
    }
}

/* Lights what the round has gained. Returns whether the other side has lit any of it. */
ALWAYS_INLINE bool light_gains(List gainers, int side) {
    Shorts shared = {0};
    for (int i = 0; i < gainers.count; i++) {
        Tile *tile = gainers.tiles[i];
        shared |= tile->gain & ~tile->dark[!side];
        tile->dark[side] &= ~tile->gain;
        tile->gain = (Shorts){0};
    }
    return any(shared);
}

/* With `levels`, the goal's side goes alone, and notes the level of each cell that it lights. */
static int64_t search(Work *work, const Grid *grid, Tile *tiles, int across, size_t count,
                      Levels *levels) {
    Tile **room = work_alloc(work, 3 * count * sizeof(Tile *));
    if (!room) return UNREACHABLE;

    /* Each side begins with its own end lit, and that tile as its front. */
    List fronts[2] = {{room}, {room + count}}, gainers = {room + 2 * count};
    for (int side = 0; side < 2; side++) {
        const Place end = side ? grid->goal : grid->start;
        Tile *tile = fronts[side].tiles[fronts[side].count++] = &tiles[tile_of(across, end)];
        flip_cell(&tile->dark[side], end);
    }
    if (levels) flip_cell(&levels[tile_of(across, grid->goal)].cells[0], grid->goal);

    for (int64_t mirrors = 0;; mirrors++) {
        /* The side with the smaller front goes on. In a tie they take turns. */
        const int side = levels || fronts[1].count < fronts[0].count + mirrors % 2;
        const List front = fronts[side];
        cast_front(front, side, across, &gainers);
        for (int i = 0; levels && i < gainers.count; i++)
            levels[gainers.tiles[i] - tiles].cells[(mirrors + 1) % REMAINDERS] |=
                gainers.tiles[i]->gain;

        if (light_gains(gainers, side)) return mirrors;
        if (!gainers.count || !work_spend(work, 40 * (int64_t)gainers.count)) return UNREACHABLE;
        fronts[side] = gainers;
        gainers = (List){front.tiles, 0};
    }
}

int64_t KERNEL_NAME(laser_search_tiles)(Work *work, const Grid *grid, char *layout) {
    const int across = divide_up(grid->cols, TILE_COLS) + 1;
    const size_t count = (size_t)across * (size_t)(divide_up(grid->rows, TILE_ROWS) + 2);
    Tile *tiles = work_alloc_zeroed(work, count * sizeof *tiles);
    Levels *levels = layout ? work_alloc_zeroed(work, count * sizeof *levels) : NULL;
    if (!work_ok(work) || !pack(work, grid, tiles, across)) return UNREACHABLE;

    const int64_t mirrors = search(work, grid, tiles, across, count, levels);
    if (layout && mirrors != UNREACHABLE)
        KERNEL_NAME(laser_walk_levels)(grid, levels, across, mirrors, layout);
    return mirrors;
}
