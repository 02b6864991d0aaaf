/* Checks and packs clean text in one vector pass.
 *
 * The first line end fixes the shape, and so the place of every other line end. If those are all
 * there, and there are as many cell characters as the shape has cells, then every byte is what it
 * should be. So the pass only has to compare, count, and keep the bits of the open cells. */
#include "grid/scan.h"

#include "base/vector.h"

/* Which of 64 bytes are of each kind. */
typedef struct {
    uint64_t open, blocked, ends;
} Kinds;

ALWAYS_INLINE uint64_t matching(const char *bytes, char c) {
    uint64_t found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 64; i += VECTOR_BYTES)
        found |= (uint64_t)bytes_matching(vector_load(bytes + i), c) << i;
    return found;
}

ALWAYS_INLINE Kinds classify(const char *bytes, Syntax syntax) {
    const uint64_t ends = matching(bytes, syntax.start) | matching(bytes, syntax.goal);
    return (Kinds){matching(bytes, syntax.open) | ends, matching(bytes, syntax.blocked), ends};
}

/* Sets the shape, given the offset of the first LF, or the size if there is none. */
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
    if (grid->stride == grid->cols + 2)
        for (int at = grid->cols; at < (int)text.size; at += grid->stride)
            wrong |= (uint8_t)text.at[at] ^ '\r';
    return !wrong;
}

/* Sets the start and the goal, given the only two cells that can be either. */
ALWAYS_INLINE bool set_ends(Grid *grid, const Syntax *syntax, int first, int second) {
    const int swap = (first ^ second) & -(grid->text[first] != syntax->start);
    const int start = first ^ swap, goal = second ^ swap;
    grid->start = grid_place(grid, start);
    grid->goal = grid_place(grid, goal);
    return grid->text[start] == syntax->start && grid->text[goal] == syntax->goal;
}

/* The bytes of a small text that are `c`. The two halves overlap unless the text fills them. */
ALWAYS_INLINE Bits128 matching_small(const char *bytes, int size, char c) {
    const uint64_t tail = matching(bytes + size - 64, c) >> 1 >> (SMALL_TEXT - size);
    return matching(bytes, c) | (Bits128)tail << 64;
}

/* The same checks as scan_large, with no loop and no branch that depends on the cells. */
static bool scan_small(const Syntax *syntax, Span text, Grid *grid, uint8_t *open_bitmap) {
    char padded[64] = {0};
    const char *bytes = text.size < 64 ? memcpy(padded, text.at, text.size) : text.at;
    const int size = (int)text.size, loaded = (int)larger(size, 64);

    const Bits128 past_end = (Bits128)1 << size, lf = matching_small(bytes, loaded, '\n');
    if (!set_shape(grid, text, first_bit128(lf | past_end))) return false;
    const Bits128 due_lf = (lf << 1 | 1) << (grid->stride - 1);
    if (lf != (due_lf & (past_end - 1))) return false;
    if (grid->stride == grid->cols + 2 && matching_small(bytes, loaded, '\r') != lf >> 1)
        return false;

    const Bits128 ends =
        matching_small(bytes, loaded, syntax->start) | matching_small(bytes, loaded, syntax->goal);
    const Bits128 open = matching_small(bytes, loaded, syntax->open) | ends;
    grid->small_blocked = matching_small(bytes, loaded, syntax->blocked);
    store_word(open_bitmap, (uint64_t)open);
    store_word(open_bitmap + 8, (uint64_t)(open >> 64));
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
    if (grid->size <= SMALL_TEXT) /* but for its last line end */
        return has_line_ends(grid, text) &&
               scan_small(syntax, (Span){text.at, (size_t)grid->size}, grid, open_bitmap);

    const Syntax letters = *syntax; /* a copy, which the stores below cannot alias */
    int cells = 0, ends[2] = {0}, end_count = 0;
    char last[64] = {0};
    memcpy(last, text.at + (size & -64), text.size % 64);
    for (int at = 0; at <= size; at += 64, open_bitmap += 8) {
        const Kinds kinds = classify(at + 64 <= size ? text.at + at : last, letters);
        store_word(open_bitmap, kinds.open);
        cells += count_bits(kinds.open | kinds.blocked);
        for (uint64_t rest = kinds.ends; __builtin_expect(rest != 0, 0); rest &= rest - 1) {
            if (end_count == 2) return false;
            ends[end_count++] = at + first_bit(rest);
        }
    }
    store_word(open_bitmap, 0);
    return cells == grid_cells(grid) && end_count == 2 && has_line_ends(grid, text) &&
           set_ends(grid, syntax, ends[0], ends[1]);
}

bool KERNEL(grid_scan)(Work *work, const Syntax *syntax, Span text, Grid *grid) {
    enum { LONGEST_CLEAN_TEXT = 3 * MAX_CELLS, PADDING = 24 }; /* one column, with CRLF */
    if (text.size > LONGEST_CLEAN_TEXT) return false;
    uint8_t *open_bitmap = work_alloc(work, text.size / 8 + PADDING);
    grid->open = open_bitmap;
    if (!open_bitmap) return false;
    return text.size <= SMALL_TEXT ? scan_small(syntax, text, grid, open_bitmap)
                                   : scan_large(syntax, text, grid, open_bitmap);
}
