/* tree_cut on a small grid, every state at once.
 *
 * Level j is the set of cells that a car can be on with at least j cuts left: one 128-bit board,
 * kept as a low and a high word. Vector lanes are levels. In one step every set spreads along the
 * axis that the checkerboard gives each cell. Onto ground it stays in its level, and onto a tree it
 * drops to the level below. Line ends are neither ground nor tree, so nothing wraps.
 *
 * Levels are dealt across the vectors. With eight levels in two vectors of four lanes:
 *
 *     vector 0    level 0 | 2 | 4 | 6
 *     vector 1    level 1 | 3 | 5 | 7
 *
 * So the level above is the same lane of the next vector, and only the last needs a slide. */
#include "core/base/vector.h"
#include "core/tree_cut/tree_cut.h"

enum { MOST_VECTORS = (BITBOARD_MOST_CUTS + 1) / VECTOR_WORDS };

/* A board in each lane. */
typedef struct {
    Words low, high;
} Boards;

ALWAYS_INLINE Boards in_every_lane(Bits128 board) {
    return (Boards){(Words){0} + low_word(board), (Words){0} + high_word(board)};
}

/* The cells `distance` before or after one of `cells`. */
ALWAYS_INLINE Boards neighbours(Boards cells, int distance) {
    return (Boards){cells.low << distance | cells.low >> distance | cells.high << (64 - distance),
                    cells.high << distance | cells.high >> distance | cells.low >> (64 - distance)};
}

/* Where cars move to. The cells of `vertical` are entered vertically, and the rest from a side. */
ALWAYS_INLINE Boards moved(Boards cars, int stride, Boards vertical) {
    const Boards up_down = neighbours(cars, stride), sideways = neighbours(cars, 1);
    return (Boards){(up_down.low & vertical.low) | (sideways.low & ~vertical.low),
                    (up_down.high & vertical.high) | (sideways.high & ~vertical.high)};
}

/* The cells of the start's checkerboard colour. */
static Bits128 colour_of_start(const Grid *grid) {
    const int stride = grid->stride;
    const uint64_t row = low_bits(stride), even_cols = row & repeated_bits(1, 2);
    const Bits128 two_rows =
        bits128(even_cols, 0) | shift_up128(bits128(row ^ even_cols, 0), stride);
    const uint64_t flip = all_ones_if((grid->start.row + grid->start.col) & 1);
    return repeated_bits128(two_rows, 2 * stride, grid->size) ^ bits128(flip, flip);
}

/* All ones in each lane whose level is below `limit`. SSE2 cannot compare 64-bit lanes, so this
 * spreads the sign of the difference. */
ALWAYS_INLINE Words lanes_below(Words level, int limit) {
    return -((level - (uint64_t)limit) >> 63);
}

/* The first command either turns on the spot or drives up. A tree there costs a cut. */
ALWAYS_INLINE Boards after_first_command(const Grid *grid, int k, Words level, Boards ground) {
    const Bits128 start_bit = one_bit128(grid_index(grid, grid->start));
    const Boards start = in_every_lane(start_bit);
    const Boards above = in_every_lane(shift_down128(start_bit, grid->stride));
    const Words with_every_cut = lanes_below(level, k + 1);
    const Words with_one_spent = lanes_below(level, k);
    return (Boards){((start.low | (above.low & ground.low)) & with_every_cut) |
                        (above.low & with_one_spent),
                    ((start.high | (above.high & ground.high)) & with_every_cut) |
                        (above.high & with_one_spent)};
}

ALWAYS_INLINE int64_t search(const Grid *grid, int k, int vectors) {
    const Boards ground = in_every_lane(grid_small_open(grid));
    const Boards trees = in_every_lane(grid->small_blocked);
    const Boards goal = in_every_lane(one_bit128(grid_index(grid, grid->goal)));
    Boards vertical = in_every_lane(colour_of_start(grid));

    Boards cars[MOST_VECTORS];
#pragma GCC unroll 4
    for (int v = 0; v < vectors; v++) {
        Words level = {0};
        for (int lane = 0; lane < VECTOR_WORDS; lane++) level[lane] = (uint64_t)lane * vectors + v;
        cars[v] = after_first_command(grid, k, level, ground);
    }

    Words earlier_news = ~(Words){0};
    for (int64_t commands = 2;; commands++) {
        /* Move every level. One more vector holds the levels above those of the last. */
        Boards to[MOST_VECTORS + 1];
#pragma GCC unroll 4
        for (int v = 0; v < vectors; v++) to[v] = moved(cars[v], grid->stride, vertical);
        to[vectors] = (Boards){VECTOR_DOWN(to[0].low, 8), VECTOR_DOWN(to[0].high, 8)};

        /* Each level takes its own cars on ground, and those of the level above on trees. */
        Words news = {0};
#pragma GCC unroll 4
        for (int v = 0; v < vectors; v++) {
            const Words low = (to[v].low & ground.low) | (to[v + 1].low & trees.low);
            const Words high = (to[v].high & ground.high) | (to[v + 1].high & trees.high);
            news |= (low & ~cars[v].low) | (high & ~cars[v].high);
            cars[v].low |= low;
            cars[v].high |= high;
        }

        /* One step with no news may be a turn. Two in a row are the end. */
        if (vector_any((cars[0].low & goal.low) | (cars[0].high & goal.high))) return commands;
        if (!vector_any(news | earlier_news)) return UNREACHABLE;
        earlier_news = news;
        vertical = (Boards){~vertical.low, ~vertical.high};
    }
}

int64_t KERNEL_NAME(tree_search_bitboard)(const Grid *grid, int k) {
    assert(tree_fits_bitboard(grid, k));
    /* With the number of vectors a constant, they all stay in registers. */
    return k < 4 ? search(grid, k, 4 / VECTOR_WORDS) : search(grid, k, MOST_VECTORS);
}
