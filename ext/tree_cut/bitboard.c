/* tree_cut on a small grid, every state at once.
 *
 * Level j is the set of cells that a car can be on with at least j cuts left: one 128-bit board,
 * kept as a low and a high word. Vector lanes are levels. In one step every set spreads along the
 * axis that the checkerboard gives each cell. Onto ground it stays in its level, and onto a tree it
 * drops to the level below. Line ends are neither ground nor tree, so nothing wraps. */
#include "base/vector.h"
#include "tree_cut/tree_cut.h"

typedef struct {
    Words low, high;
} Boards;

ALWAYS_INLINE Boards in_every_lane(Bits128 board) {
    return (Boards){(Words){0} + (uint64_t)board, (Words){0} + (uint64_t)(board >> 64)};
}

/* The cells `distance` before or after one of `cells`. */
ALWAYS_INLINE Boards neighbours(Boards cells, int distance) {
    return (Boards){cells.low << distance | cells.low >> distance | cells.high << (64 - distance),
                    cells.high << distance | cells.high >> distance | cells.low >> (64 - distance)};
}

/* Where cars move to, if the cells of `vertical` are entered vertically and the rest from a side.
 */
ALWAYS_INLINE Boards moved(Boards cars, int stride, Boards vertical) {
    const Boards up_down = neighbours(cars, stride), sideways = neighbours(cars, 1);
    return (Boards){(up_down.low & vertical.low) | (sideways.low & ~vertical.low),
                    (up_down.high & vertical.high) | (sideways.high & ~vertical.high)};
}

/* The cells of the start's checkerboard colour. */
static Bits128 colour_of_start(const Grid *grid) {
    const int stride = grid->stride;
    const uint64_t row = low_bits(stride), even_cols = row & UINT64_MAX / 3;
    Bits128 colour = even_cols | (Bits128)(row ^ even_cols) << stride;
    for (int shift = 2 * stride; shift < grid->size; shift *= 2) colour |= colour << shift;
    return colour ^ -(Bits128)((grid->start.row + grid->start.col) & 1);
}

/* Level j is lane j / vectors of vector j % vectors, so that only one vector's cuts change lane. */
ALWAYS_INLINE int64_t search(const Grid *grid, int k, int vectors) {
    enum { MOST_VECTORS = (BITBOARD_MOST_CUTS + 1) / VECTOR_WORDS };
    const Boards ground = in_every_lane(grid_small_open(grid));
    const Boards trees = in_every_lane(grid->small_blocked);
    const Boards goal = in_every_lane((Bits128)1 << grid_index(grid, grid->goal));
    Boards vertical = in_every_lane(colour_of_start(grid));

    const Bits128 start_bit = (Bits128)1 << grid_index(grid, grid->start);
    const Boards start = in_every_lane(start_bit), above = in_every_lane(start_bit >> grid->stride);
    Boards cars[MOST_VECTORS];
#pragma GCC unroll 4
    for (int v = 0; v < vectors; v++) {
        Words level = {0};
        for (int lane = 0; lane < VECTOR_WORDS; lane++) level[lane] = (uint64_t)lane * vectors + v;
        const Words no_cut = -((level - (uint64_t)k - 1) >> 63),
                    cut = -((level - (uint64_t)k) >> 63);
        cars[v].low = ((start.low | (above.low & ground.low)) & no_cut) | (above.low & cut);
        cars[v].high = ((start.high | (above.high & ground.high)) & no_cut) | (above.high & cut);
    }

    Words earlier_news = ~(Words){0};
    for (int64_t commands = 2;; commands++) {
        Boards to[MOST_VECTORS + 1];
#pragma GCC unroll 4
        for (int v = 0; v < vectors; v++) to[v] = moved(cars[v], grid->stride, vertical);
        to[vectors] = (Boards){VECTOR_DOWN(to[0].low, 8), VECTOR_DOWN(to[0].high, 8)};

        Words news = {0};
#pragma GCC unroll 4
        for (int v = 0; v < vectors; v++) {
            const Words low = (to[v].low & ground.low) | (to[v + 1].low & trees.low);
            const Words high = (to[v].high & ground.high) | (to[v + 1].high & trees.high);
            news |= (low & ~cars[v].low) | (high & ~cars[v].high);
            cars[v].low |= low;
            cars[v].high |= high;
        }
        if (vector_any((cars[0].low & goal.low) | (cars[0].high & goal.high))) return commands;
        if (!vector_any(news | earlier_news)) return UNREACHABLE;
        earlier_news = news;
        vertical = (Boards){~vertical.low, ~vertical.high};
    }
}

int64_t KERNEL(tree_search_bitboard)(const Grid *grid, int k) {
    return k < 4 ? search(grid, k, 4 / VECTOR_WORDS) : search(grid, k, 8 / VECTOR_WORDS);
}
