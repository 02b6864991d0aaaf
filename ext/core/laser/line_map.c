/* Copies the rows in blocks of 64 x 64 bits, and transposes each block for the columns. */
#include "core/laser/line_map.h"

#include "core/base/vector.h"

enum { BLOCK = 64 };

/* Swaps the off-diagonal quarters of every square of side 2 * `half`:
 *
 *     A B      A C
 *     C D  ->  B D
 *
 * The bits in which B and C differ are flipped in both. */
ALWAYS_INLINE void swap_quarters(uint64_t block[BLOCK], int half) {
    const uint64_t left = repeated_bits(low_bits(half), 2 * half);
    Words *rows = (Words *)block;
#pragma GCC unroll 32
    for (int v = 0; v < BLOCK / VECTOR_WORDS; v++) {
        if (half >= VECTOR_WORDS) {
            /* The rows of C are in a later vector. */
            const int below = v + half / VECTOR_WORDS;
            if (v & half / VECTOR_WORDS) continue;
            const Words difference = (rows[v] >> half ^ rows[below]) & left;
            rows[v] ^= difference << half;
            rows[below] ^= difference;
        } else {
            /* They are in later lanes of this one. */
            Words upper = {0};
            for (int lane = 0; lane < VECTOR_WORDS; lane++) upper[lane] = lane & half ? 0 : left;
            const Words below =
                half == 1 ? pairs_swap(rows[v]) : VECTOR_DOWN(rows[v], VECTOR_BYTES / 2);
            const Words difference = (rows[v] >> half ^ below) & upper;
            rows[v] ^= difference << half | (half == 1 ? pairs_swap(difference)
                                                       : VECTOR_UP(difference, VECTOR_BYTES / 2));
        }
    }
}

static void transpose(uint64_t block[BLOCK]) {
#pragma GCC unroll 6
    for (int half = BLOCK / 2; half; half /= 2) swap_quarters(block, half);
}

static uint8_t *line_at(const LineMap *map, int axis, int line) {
    return map->open + map->origin[axis] + (size_t)line * map->pitch[axis];
}

/* Adds `count` words to successive lines. A line's last word may reach into the lines after it,
 * with zeros. */
static void add_words(uint8_t *to, size_t pitch, const uint64_t *words, int count) {
    if (pitch < sizeof *words) /* those lines are still empty, and loading them would stall */
        for (int i = 0; i < count; i++, to += pitch) store_word(to, words[i]);
    else
        for (int i = count; i--;) store_word(to + i * pitch, load_word(to + i * pitch) | words[i]);
}

/* A whole word of a bitmap, which is more than one window is sure to hold. */
static uint64_t bitmap_word(const uint8_t *bitmap, size_t position) {
    return (uint32_t)bitmap_window(bitmap, position) | bitmap_window(bitmap, position + 32) << 32;
}

static bool pack(Work *work, const Grid *grid, const LineMap *map) {
    _Alignas(Words) uint64_t block[BLOCK];
    for (int top = 0; top < grid->rows; top += BLOCK) {
        for (int left = 0; left < grid->cols; left += BLOCK) {
            /* Whatever overhangs the grid is wall. */
            const int rows = (int)smaller(BLOCK, grid->rows - top);
            const int cols = (int)smaller(BLOCK, grid->cols - left);
            const uint64_t inside = UINT64_MAX >> (BLOCK - cols);
            size_t from = (size_t)grid_index(grid, (Place){top, left});
            for (int r = 0; r < rows; r++, from += (size_t)grid->stride)
                block[r] = bitmap_word(grid->open, from) & inside;
            for (int r = rows; r < BLOCK; r++) block[r] = 0;

            add_words(line_at(map, ROWS, top) + left / 8, map->pitch[ROWS], block, rows);
            transpose(block);
            add_words(line_at(map, COLUMNS, left) + top / 8, map->pitch[COLUMNS], block, cols);
            if (!work_spend(work, 200)) return false;
        }
    }
    return true;
}

static void find_junctions(const LineMap *map, int axis, int lines) {
    const size_t pitch = map->pitch[axis], end = map->origin[axis] + (size_t)lines * pitch;
    const uint8_t *open = map->open;
    uint8_t *junctions = map->junctions;
    for (size_t at = map->origin[axis]; at < end; at += VECTOR_BYTES) {
        const Words cells = vector_load(open + at) &
                            (vector_load(open + at - pitch) | vector_load(open + at + pitch));
        vector_store(junctions + at, cells);
    }
}

bool KERNEL_NAME(line_map_build)(Work *work, const Grid *grid, LineMap *map) {
    const int lines[AXES] = {grid->rows, grid->cols};
    map->size = VECTOR_BYTES;
    for (int axis = 0; axis < AXES; axis++) {
        map->pitch[axis] = (size_t)lines[!axis] / 8 + 1;
        map->origin[axis] = map->size + map->pitch[axis];
        map->size += ((size_t)lines[axis] + 2) * map->pitch[axis] + VECTOR_BYTES;
    }

    map->open = work_alloc_zeroed(work, map->size);
    map->junctions = work_alloc_zeroed(work, map->size);
    if (!work_ok(work) || !pack(work, grid, map)) return false;
    for (int axis = 0; axis < AXES; axis++) find_junctions(map, axis, lines[axis]);
    return true;
}
