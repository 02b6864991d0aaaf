/* laser on a small grid, every beam at once.
 *
 * Each side keeps the cells that it reaches in n straight beams, as a 128-bit board. A round slides
 * both boards along both axes as far as the walls allow, in strides that double. If the start's n
 * beams touch the goal's m, then n + m beams join the two, with a mirror between each and the next.
 *
 * A vector holds one board in a low and a high word. Its lanes come in pairs, the start's side and
 * the goal's, and each pair slides along one axis. */
#include "base/vector.h"
#include "laser/laser.h"

enum { VECTORS = 4 / VECTOR_WORDS, STRIDES = 3 }; /* strides of 1, 2 and 4 cells */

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

ALWAYS_INLINE Boards slide(Boards lit, Slide by) {
    return either(either(lit, both(behind(lit, by.distance), by.from)),
                  ahead(both(lit, by.from), by.distance));
}

ALWAYS_INLINE Boards in_pairs(Bits128 first, Bits128 second) {
    Boards boards = {{0}, {0}};
    for (int lane = 0; lane < VECTOR_WORDS; lane++) {
        boards.low[lane] = (uint64_t)(lane % 2 ? second : first);
        boards.high[lane] = (uint64_t)((lane % 2 ? second : first) >> 64);
    }
    return boards;
}

ALWAYS_INLINE bool sides_touch(Boards a, Boards b) {
    return vector_any((a.low & pairs_swap(b.low)) | (a.high & pairs_swap(b.high)));
}

int64_t KERNEL(laser_search_bitboard)(const Grid *grid) {
    const Bits128 open = grid_small_open(grid);
    Slide slides[VECTORS][STRIDES];
#pragma GCC unroll 2
    for (int v = 0; v < VECTORS; v++) {
        Words distance = {0};
        for (int lane = 0; lane < VECTOR_WORDS; lane++)
            distance[lane] = v * VECTOR_WORDS + lane < 2 ? 1 : (uint64_t)grid->stride;
        Boards from = in_pairs(open, open);
        Words linked = distance;
#pragma GCC unroll 3
        for (int s = 0; s < STRIDES; s++) {
            from = both(from, behind(from, linked));
            linked = distance << s;
            slides[v][s] = (Slide){linked, from};
        }
    }

    const int longest = (int)larger(grid->rows, grid->cols) - 1;
    Boards lit = in_pairs((Bits128)1 << grid_index(grid, grid->start),
                          (Bits128)1 << grid_index(grid, grid->goal));
    for (int64_t mirrors = 0;; mirrors += 2) {
        Boards next = lit;
#pragma GCC unroll 2
        for (int v = 0; v < VECTORS; v++) {
            Boards beams = slide(slide(lit, slides[v][0]), slides[v][1]);
            for (int reach = 3; reach < longest; reach += 4) beams = slide(beams, slides[v][2]);
            next = either(next, beams);
        }
        next = (Boards){pairs_merge(next.low), pairs_merge(next.high)};

        if (sides_touch(next, next)) return mirrors + !sides_touch(next, lit);
        const Words news = (next.low ^ lit.low) | (next.high ^ lit.high);
        if (!news[0] | !news[1]) return UNREACHABLE;
        lit = next;
    }
}
