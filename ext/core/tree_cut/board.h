/* The board of tiles on which tiles.c searches. It is for kernels alone, since a tile is as high as
 * the CPU's vectors allow.
 *
 * Each cell holds a counter: the most cuts left of any car on it, plus one, or 0 if there is none.
 *
 * Tiles that overhang the grid are filled with trees. That is harmless: a route that strays outside
 * can be pressed back onto the edge, with no more commands and no more cuts. */
#ifndef GRIDPUZZLE_TREE_CUT_BOARD_H
#define GRIDPUZZLE_TREE_CUT_BOARD_H

#include "core/base/vector.h"
#include "core/tree_cut/snapshots.h"

/* Planes, named by the parity of their rows and then of their columns. A corner of a tile, with
 * each cell's plane and its counter's place in that plane's words:
 *
 *              col 0    col 1    col 2    col 3
 *     row 0    EE [0]   EO [0]   EE [1]   EO [1]   ...  } word 0
 *     row 1    OE [0]   OO [0]   OE [1]   OO [1]   ...  }
 *     row 2    EE [0]   EO [0]   EE [1]   EO [1]   ...    word 1
 */
enum { EVEN_EVEN, EVEN_ODD, ODD_EVEN, ODD_ODD, PLANES };

/* Each word of a plane is one row. Counters are bytes, or shorts if `wide`. */
enum { TILE_ROWS = 2 * VECTOR_WORDS };
static inline bool needs_wide_counters(int k) { return k >= UINT8_MAX; }
static inline int tile_cols(bool wide) { return wide ? 8 : 16; }
static inline int counter_bits(bool wide) { return wide ? 16 : 8; }

/* A round is as long as news takes to cross a tile the shorter way. */
enum { ROUND_STEPS = TILE_ROWS };

typedef struct {
    Words counters[2][PLANES]; /* at even times and at odd ones */
    Words trees[PLANES];       /* 1 for a tree */
} Tile;

struct Board {
    const Grid *grid;
    bool is_wide; /* for cold code; hot code takes it as a constant */
    Tile *tiles;  /* by rows, inside a border of tiles that stay empty */
    size_t tile_count;
    int across;       /* from a tile to the one below */
    uint32_t *listed; /* by tile, the last round to list it, or one of the two below */
    int *active;      /* the tiles of this round */
    int active_count;
    int *changing; /* those that changed in its last two steps */
    int changing_count;
    bool has_stragglers; /* changing tiles that a deadline has left out */
};

static const uint32_t NEVER_LISTED = 0, IN_BORDER = UINT32_MAX;

/* Where a cell's counter is. */
typedef struct {
    int tile, plane, word, shift;
} Slot;

ALWAYS_INLINE Slot slot_of(int across, Place place, bool wide) {
    const int cols = tile_cols(wide);
    return (Slot){
        .tile = (place.row / TILE_ROWS + 1) * across + place.col / cols + 1,
        .plane = place.row % 2 * ODD_EVEN + place.col % 2 * EVEN_ODD,
        .word = place.row % TILE_ROWS / 2,
        .shift = place.col % cols / 2 * counter_bits(wide),
    };
}

/* The first cell of a tile. */
ALWAYS_INLINE Place corner_of(int tile, int across, bool wide) {
    return (Place){(tile / across - 1) * TILE_ROWS, (tile % across - 1) * tile_cols(wide)};
}

/* From the nearest cell of the tile with this corner. */
ALWAYS_INLINE int tile_distance(Place corner, Place place, bool wide) {
    const int down = place.row - corner.row, right = place.col - corner.col;
    return (int)(larger(0, larger(-down, down - TILE_ROWS + 1)) +
                 larger(0, larger(-right, right - tile_cols(wide) + 1)));
}

ALWAYS_INLINE int counter_in(uint64_t word, Slot slot, bool wide) {
    return (int)(word >> slot.shift & low_bits(counter_bits(wide)));
}

ALWAYS_INLINE int counter_at(const Board *board, Slot slot, int parity, bool wide) {
    return counter_in(board->tiles[slot.tile].counters[parity][slot.plane][slot.word], slot, wide);
}

ALWAYS_INLINE void raise_counter(Board *board, Place place, int value, bool wide) {
    const Slot slot = slot_of(board->across, place, wide);
    for (int parity = 0; parity < 2; parity++) {
        const uint64_t rise = (uint64_t)larger(0, value - counter_at(board, slot, parity, wide));
        board->tiles[slot.tile].counters[parity][slot.plane][slot.word] += rise << slot.shift;
    }
}

/* Moves each pair of bits of a row to the bottom of a counter, by halving. For shorts:
 *
 *     ........ ........ ........ aabbccdd
 *     ........ ....aabb ........ ....ccdd
 *     ......aa ......bb ......cc ......dd      (each group here stands for 16 bits)
 *
 * The last step leaves stray bits above each pair. */
ALWAYS_INLINE Words spread_pairs(Words rows, bool wide) {
    if (wide) {
        rows = (rows | rows << 28) & repeated_bits(low_bits(4), 32);
        return rows | rows << 14;
    }
    rows = (rows | rows << 24) & repeated_bits(low_bits(8), 32);
    rows = (rows | rows << 12) & repeated_bits(low_bits(4), 16);
    return rows | rows << 6;
}

ALWAYS_INLINE void plant_trees(Tile *tile, const Grid *grid, Place corner, bool wide) {
    const uint64_t ones = repeated_bits(1, counter_bits(wide));
    for (int odd_row = 0; odd_row < 2; odd_row++) {
        Words open = {0};
#pragma GCC unroll 4
        for (int word = 0; word < VECTOR_WORDS; word++)
            open[word] =
                grid_open_bits(grid, corner.row + 2 * word + odd_row, corner.col, tile_cols(wide));

        /* Of each pair, the low bit is an even column and the high bit an odd one. */
        const Words blocked = ~spread_pairs(open, wide);
        tile->trees[odd_row ? ODD_EVEN : EVEN_EVEN] = blocked & ones;
        tile->trees[odd_row ? ODD_ODD : EVEN_ODD] = blocked >> 1 & ones;
    }
}

ALWAYS_INLINE bool board_new(Work *work, const Grid *grid, Board *board, bool wide) {
    /* One column of the border serves both sides. */
    const int across = divide_up(grid->cols, tile_cols(wide)) + 1;
    const size_t count = (size_t)across * (size_t)(divide_up(grid->rows, TILE_ROWS) + 2) + 1;
    *board = (Board){.grid = grid, .is_wide = wide, .tile_count = count, .across = across};
    board->tiles = work_alloc_zeroed(work, count * sizeof *board->tiles);
    board->listed = work_alloc(work, count * sizeof *board->listed);
    board->active = work_alloc(work, count * sizeof *board->active);
    board->changing = work_alloc(work, count * sizeof *board->changing);
    if (!work_ok(work)) return false;

    memset(board->listed, (uint8_t)IN_BORDER, count * sizeof *board->listed);
    for (int row = 0; row < grid->rows; row += TILE_ROWS)
        for (int col = 0; col < grid->cols; col += tile_cols(wide))
            board->listed[slot_of(board->across, (Place){row, col}, wide).tile] = NEVER_LISTED;
    return true;
}

/* Takes every car off the tiles that have been listed. The others hold only what pruning has put
 * there, which is as true for the next search. */
static inline bool board_clear(Work *work, Board *board) {
    for (size_t tile = 0; tile < board->tile_count && work_spend(work, 10); tile++) {
        if (board->listed[tile] == NEVER_LISTED || board->listed[tile] == IN_BORDER) continue;
        memset(board->tiles[tile].counters, 0, sizeof board->tiles[tile].counters);
        board->listed[tile] = NEVER_LISTED;
    }
    board->has_stragglers = false;
    return work_ok(work);
}

#endif
