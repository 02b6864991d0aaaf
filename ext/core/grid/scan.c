/* Checks and packs clean text in one vector pass.
 *
 * The first line end fixes the shape, and so the place of every other line end. If those are all
 * there, and there are as many cell characters as the shape has cells, then every byte is what it
 * should be. So the pass only has to compare, count, and keep the bits of the open cells. */
#include "core/base/vector.h"
#include "core/grid/read.h"

enum { CHUNK = 64 }; /* bytes of text to a word of bits */

/* Which bytes of a chunk are of each kind. The ends count as open too. */
typedef struct {
    uint64_t open, blocked, ends;
} Kinds;

ALWAYS_INLINE uint64_t matching(const char *chunk, char c) {
    uint64_t found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < CHUNK; i += VECTOR_BYTES)
        found |= (uint64_t)bytes_matching(vector_load(chunk + i), c) << i;
    return found;
}

ALWAYS_INLINE Kinds classify(const char *chunk, Syntax syntax) {
    const uint64_t ends = matching(chunk, syntax.start) | matching(chunk, syntax.goal);
    return (Kinds){matching(chunk, syntax.open) | ends, matching(chunk, syntax.blocked), ends};
}

/* Sets the shape, given the offset of the first LF, or the size if there is none. False unless the
 * text is whole rows, with or without the last line end. */
ALWAYS_INLINE bool set_shape(Grid *grid, Span text, int first_lf) {
    const int size = (int)text.size;
    const bool crlf = first_lf > 0 && first_lf < size && text.at[first_lf - 1] == '\r';
    grid->text = text.at;
    grid->cols = first_lf - crlf;
    grid->stride = first_lf + 1;
    grid->rows = (int)((unsigned)(size + 1 + crlf) / (unsigned)grid->stride);
    grid->size = (grid->rows - 1) * grid->stride + grid->cols;
    return size == grid->size || size == grid->rows * grid->stride;
}

static bool has_line_ends(const Grid *grid, Span text) {
    unsigned wrong = 0;
    for (int at = grid->stride - 1; at < (int)text.size; at += grid->stride)
        wrong |= (uint8_t)text.at[at] ^ '\n';
    if (grid_has_crlf(grid))
        for (int at = grid->cols; at < (int)text.size; at += grid->stride)
            wrong |= (uint8_t)text.at[at] ^ '\r';
    return !wrong;
}

/* Sets the start and the goal, given the only two cells that can be either. */
ALWAYS_INLINE bool set_ends(Grid *grid, const Syntax *syntax, int first, int second) {
    /* Which comes first is a coin's toss, so they are swapped without a branch. */
    const int swap = (first ^ second) & (int)all_ones_if(grid->text[first] != syntax->start);
    const int start = first ^ swap, goal = second ^ swap;

    grid->start = grid_place(grid, start);
    grid->goal = grid_place(grid, goal);
    return grid->text[start] == syntax->start && grid->text[goal] == syntax->goal;
}

/* Text of 64 to 127 bytes. Two chunks cover it without reading past its end:
 *
 *     |<------ first chunk ------>|
 *               |<------ last chunk ------->|
 *               |<- shifted out ->|
 */
typedef struct {
    const char *at;
    int size;
} SmallText;

ALWAYS_INLINE Bits128 matching_small(SmallText text, char c) {
    const uint64_t last = matching(text.at + text.size - CHUNK, c);
    /* In two shifts, since the overlap may be all 64 bits. */
    return bits128(matching(text.at, c), last >> 1 >> (SMALL_TEXT - text.size));
}

/* The same checks as scan_large, with no loop and no branch that depends on the cells. */
static bool scan_small(const Syntax *syntax, Span text, Grid *grid, uint8_t *open_bitmap) {
    char padded[CHUNK] = {0};
    const int size = (int)text.size;
    const SmallText bytes = {size < CHUNK ? memcpy(padded, text.at, text.size) : text.at,
                             (int)larger(size, CHUNK)};

    /* The line ends. Each must stand a stride after the one before, and a CR before each if any. */
    const Bits128 lf = matching_small(bytes, '\n');
    if (!set_shape(grid, text, first_bit128(lf | one_bit128(size)))) return false;
    const Bits128 row_starts = shift_up128(lf, 1) | one_bit128(0);
    const Bits128 due_lf = shift_up128(row_starts, grid->stride - 1) & low_bits128(size);
    if (!same_bits128(lf, due_lf)) return false;
    if (grid_has_crlf(grid) && !same_bits128(matching_small(bytes, '\r'), shift_down128(lf, 1)))
        return false;

    /* The cells. */
    const Bits128 ends = matching_small(bytes, syntax->start) | matching_small(bytes, syntax->goal);
    const Bits128 open = matching_small(bytes, syntax->open) | ends;
    grid->small_blocked = matching_small(bytes, syntax->blocked);
    store_word(open_bitmap, low_word(open));
    store_word(open_bitmap + 8, high_word(open));
    store_word(open_bitmap + 16, 0);

    return count_bits128(open | grid->small_blocked) == grid_cells(grid) &&
           count_bits128(ends) == 2 &&
           set_ends(grid, syntax, first_bit128(ends), last_bit128(ends));
}

static bool scan_large(const Syntax *syntax, Span text, Grid *grid, uint8_t *open_bitmap) {
    const int size = (int)text.size;
    const char *lf = memchr(text.at, '\n', text.size);
    if (!set_shape(grid, text, lf ? (int)(lf - text.at) : size)) return false;
    if (grid_cells(grid) > MAX_CELLS) return false;

    /* A grid that is small but for its last line end needs its small_blocked too. */
    if (grid->size <= SMALL_TEXT)
        return has_line_ends(grid, text) &&
               scan_small(syntax, (Span){text.at, (size_t)grid->size}, grid, open_bitmap);

    /* The last chunk is a padded copy, since nothing past the text may be read. */
    char last[CHUNK] = {0};
    memcpy(last, text.at + text.size / CHUNK * CHUNK, text.size % CHUNK);

    const Syntax letters = *syntax; /* a copy, which the stores below cannot alias */
    int cells = 0, ends[2] = {0}, end_count = 0;
    for (int at = 0; at <= size; at += CHUNK, open_bitmap += CHUNK / 8) {
        const Kinds kinds = classify(at + CHUNK <= size ? text.at + at : last, letters);
        store_word(open_bitmap, kinds.open);
        cells += count_bits(kinds.open | kinds.blocked);
        for (uint64_t rest = kinds.ends; UNLIKELY(rest != 0); rest = without_first_bit(rest)) {
            if (end_count == 2) return false;
            ends[end_count++] = at + first_bit(rest);
        }
    }
    store_word(open_bitmap, 0);

    return cells == grid_cells(grid) && end_count == 2 && has_line_ends(grid, text) &&
           set_ends(grid, syntax, ends[0], ends[1]);
}

bool KERNEL_NAME(grid_scan)(Work *work, const Syntax *syntax, Span text, Grid *grid) {
    enum { LONGEST_CLEAN_TEXT = 3 * MAX_CELLS }; /* one column, with CRLF */
    enum { PADDING = 24 };                       /* so that a window may start at any cell */
    if (text.size > LONGEST_CLEAN_TEXT) return false;

    uint8_t *open_bitmap = work_alloc(work, text.size / 8 + PADDING);
    grid->open = open_bitmap;
    if (!open_bitmap) return false;
    return text.size <= SMALL_TEXT ? scan_small(syntax, text, grid, open_bitmap)
                                   : scan_large(syntax, text, grid, open_bitmap);
}
