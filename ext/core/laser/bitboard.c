/* laser on a small grid, every beam at once.
 *
 * Each side keeps the cells that it reaches in n straight beams, as a 128-bit board. A round slides
 * both boards along both axes as far as the walls allow, in strides that double. If the start's n
 * beams touch the goal's m, then n + m beams join the two, with a mirror between each and the next.
 *
 * A board is a low and a high word in the same lane of two vectors. There are four lanes in all, in
 * one vector or in two:
 *
 *     lane     0      1   |   2      3
 *     side   start  goal  | start  goal
 *     axis     across     |  up and down
 */
#include "core/base/vector.h"
#include "core/laser/laser.h"

enum { LANES = 4, VECTORS = LANES / VECTOR_WORDS };
enum { BY_1, BY_2, BY_4, STRIDES }; /* in cells */

typedef struct {
    Words low, high;
} Boards;

/* How to slide by one stride. */
typedef struct {
    Words distance; /* in bits, by lane */
    Boards from;    /* cells from which the way is open for that far ahead */
} Slide;

ALWAYS_INLINE Boards ahead(Boards cells, Words distance) {
    return (Boards){pairs_shift_up(cells.low, distance),
                    pairs_shift_up(cells.high, distance) |
                        pairs_shift_down(cells.low, 64 - distance)};
}

ALWAYS_INLINE Boards behind(Boards cells, Words distance) {
    return (Boards){pairs_shift_down(cells.low, distance) |
                        pairs_shift_up(cells.high, 64 - distance),
                    pairs_shift_down(cells.high, distance)};
}

ALWAYS_INLINE Boards both(Boards a, Boards b) { return (Boards){a.low & b.low, a.high & b.high}; }
ALWAYS_INLINE Boards either(Boards a, Boards b) { return (Boards){a.low | b.low, a.high | b.high}; }

/* Adds the cells that lie one open stride from a lit one, either way. */
ALWAYS_INLINE Boards slide(Boards lit, Slide by) {
    return either(either(lit, both(behind(lit, by.distance), by.from)),
                  ahead(both(lit, by.from), by.distance));
}

/* Starting from zeros and setting every lane crashes GCC 12 for 32-bit ARM. */
ALWAYS_INLINE Boards by_side(Bits128 of_start, Bits128 of_goal) {
    Boards boards = {(Words){0} + low_word(of_start), (Words){0} + high_word(of_start)};
    for (int lane = 1; lane < VECTOR_WORDS; lane += 2) {
        boards.low[lane] = low_word(of_goal);
        boards.high[lane] = high_word(of_goal);
    }
    return boards;
}

/* Whether either side of `a` shares a cell with the other side of `b`. */
ALWAYS_INLINE bool sides_touch(Boards a, Boards b) {
    return vector_any((a.low & pairs_swap(b.low)) | (a.high & pairs_swap(b.high)));
}

/* The slides for the lanes of one vector. The way is open for a stride where it is open for the
 * stride before, both from here and from the end of that one. */
ALWAYS_INLINE void prepare_slides(const Grid *grid, int vector, Slide slides[STRIDES]) {
    Words one_cell = {0};
    for (int lane = 0; lane < VECTOR_WORDS; lane++)
        one_cell[lane] = vector * VECTOR_WORDS + lane < 2 ? 1 : (uint64_t)grid->stride;

    const Bits128 open = grid_small_open(grid);
    Slide before = {one_cell, by_side(open, open)};
#pragma GCC unroll 3
    for (int s = 0; s < STRIDES; s++) {
        slides[s] = (Slide){one_cell << s, both(before.from, behind(before.from, before.distance))};
        before = slides[s];
    }
}

int64_t KERNEL_NAME(laser_search_bitboard)(const Grid *grid) {
    assert(laser_fits_bitboard(grid));
    Slide slides[VECTORS][STRIDES];
#pragma GCC unroll 2
    for (int v = 0; v < VECTORS; v++) prepare_slides(grid, v, slides[v]);

    const int longest_beam = (int)larger(grid->rows, grid->cols) - 1;
    Boards lit = by_side(one_bit128(grid_index(grid, grid->start)),
                         one_bit128(grid_index(grid, grid->goal)));
    for (int64_t mirrors = 0;; mirrors += 2) {
        /* Each side casts one more beam along both axes, and then merges the two. */
        Boards next = lit;
#pragma GCC unroll 2
        for (int v = 0; v < VECTORS; v++) {
            Boards beams = slide(slide(lit, slides[v][BY_1]), slides[v][BY_2]);
            for (int reach = 3; reach < longest_beam; reach += 4)
                beams = slide(beams, slides[v][BY_4]);
            next = either(next, beams);
        }
        next = (Boards){pairs_merge(next.low), pairs_merge(next.high)};

        /* If one side's new beam is enough to touch, that saves a mirror. */
        if (sides_touch(next, next)) return mirrors + !sides_touch(next, lit);

        /* A side that has stopped growing will never touch the other. */
        const Words news = (next.low ^ lit.low) | (next.high ^ lit.high);
        if (!news[0] | !news[1]) return UNREACHABLE;
        lit = next;
    }
}
