#include "core/grid/grid.h"

const char *heading_name(Heading heading) {
    static const char *const names[HEADINGS] = {"up", "right", "down", "left"};
    return names[heading];
}

/* Counts from after `from` up to and including `to`. */
static int blocked_on_line(const Grid *grid, Place from, Place to) {
    const int step = grid_index(grid, place_ahead((Place){0, 0}, heading_between(from, to)));
    int blocked = 0;
    for (int at = grid_index(grid, to); at != grid_index(grid, from); at -= step)
        blocked += !grid_is_open(grid, at);
    return blocked;
}

int grid_count_blocked(const Grid *grid) {
    int blocked = grid_cells(grid);
    for (int at = 0; at < grid->size; at += 64)
        blocked -= count_bits(load_word(grid->open + at / 8));
    return blocked;
}

int grid_blocked_via(const Grid *grid, Place corner) {
    return blocked_on_line(grid, grid->start, corner) + blocked_on_line(grid, corner, grid->goal);
}

char *grid_copy_text(Work *work, const Grid *grid) {
    char *copy = work_alloc(work, (size_t)grid->size);
    return copy ? memcpy(copy, grid->text, (size_t)grid->size) : NULL;
}

bool grid_write(const Grid *grid, Buffer *out) {
    if (!grid_has_crlf(grid)) return buffer_add(out, grid->text, (size_t)grid->size);

    for (int row = 0; row < grid->rows; row++) {
        if (row) buffer_add_char(out, '\n');
        buffer_add(out, grid->text + grid_index(grid, (Place){row, 0}), (size_t)grid->cols);
    }
    return buffer_ok(out);
}

Message shape_in_words(const Work *work, int64_t rows, int64_t cols) {
    const Message cells = say(work, PLURAL(cols, "%lld cell", "%lld cells"), (long long)cols);
    return say(work, PLURAL(rows, "%lld row of %s", "%lld rows of %s"), (long long)rows,
               cells.text);
}
