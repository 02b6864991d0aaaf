/* A checked grid: rows of open and blocked cells, with one start and one goal. */
#ifndef GRIDPUZZLE_GRID_GRID_H
#define GRIDPUZZLE_GRID_GRID_H

#include <stdlib.h>

#include "core/base/bits128.h"
#include "core/base/buffer.h"

enum {
    MAX_CELLS = 1 << 24,
    SMALL_TEXT = 127, /* text of at most this many bytes fits a Bits128 */
};

/* Rows and columns count from 0 here, and from 1 in all that users see. */
typedef struct {
    int row, col;
} Place;

typedef enum { UP, RIGHT, DOWN, LEFT, HEADINGS } Heading;

/* What the two numbers above the rows mean in a judge's input. */
typedef enum { SIZE_SIDE_AND_K, SIZE_WIDTH_AND_HEIGHT } SizeLine;

/* How a puzzle writes its grids. */
typedef struct {
    char open, blocked;
    char start, goal;  /* if these are the same, the first in reading order is the start */
    const char *cells; /* those four, as messages list them; a solution may have more */
    SizeLine size_line;
} Syntax;

/* A cell's index is its offset in the text, so line ends stand as guards between the rows:
 *
 *     text    G  T  X \n  Y  G  G        rows 2, cols 3
 *     index   0  1  2  3  4  5  6        stride 4, size 7
 *     open    1  0  1  0  1  1  1
 */
typedef struct {
    const char *text; /* upper case; not ours, and not ended by NUL */
    int rows, cols;
    int stride;            /* from a cell to the one below: cols + 1, or cols + 2 with CRLF */
    int size;              /* the index after the last cell */
    Place start, goal;     /* never the same */
    const uint8_t *open;   /* by index, a bit for each cell that is not blocked */
    Bits128 small_blocked; /* the same for blocked cells, if size <= SMALL_TEXT */
} Grid;

static inline int grid_cells(const Grid *grid) { return grid->rows * grid->cols; }

static inline bool grid_has_crlf(const Grid *grid) { return grid->stride == grid->cols + 2; }

static inline int grid_index(const Grid *grid, Place place) {
    return place.row * grid->stride + place.col;
}

static inline Place grid_place(const Grid *grid, int index) {
    return (Place){index / grid->stride, index % grid->stride};
}

static inline bool grid_holds(const Grid *grid, Place place) {
    return place.row >= 0 && place.row < grid->rows && place.col >= 0 && place.col < grid->cols;
}

/* Whether an index, however far out, is a cell's. */
static inline bool grid_is_cell(const Grid *grid, int index) {
    return (unsigned)index < (unsigned)grid->size && grid->text[index] > ' ';
}

static inline bool grid_is_open(const Grid *grid, int index) {
    return grid->open[(unsigned)index / 8] >> (unsigned)index % 8 & 1;
}

/* The open cells of a row from `col` on, at most `count` of them. None past the grid. */
static inline uint64_t grid_open_bits(const Grid *grid, int row, int col, int count) {
    assert(col < grid->cols && count <= WINDOW);
    if (row >= grid->rows) return 0;
    const size_t index = (size_t)grid_index(grid, (Place){row, col});
    return bitmap_window(grid->open, index) & low_bits((int)smaller(count, grid->cols - col));
}

static inline Bits128 grid_small_open(const Grid *grid) {
    assert(grid->size <= SMALL_TEXT);
    return bits128(load_word(grid->open), load_word(grid->open + 8));
}

static inline bool place_equals(Place a, Place b) { return a.row == b.row && a.col == b.col; }

static inline int place_distance(Place a, Place b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static inline Place place_ahead(Place place, Heading heading) {
    return (Place){place.row + (heading == DOWN) - (heading == UP),
                   place.col + (heading == RIGHT) - (heading == LEFT)};
}

static inline Heading heading_turned(Heading heading, int quarters_right) {
    return (Heading)(((int)heading + quarters_right) & 3);
}

/* The way from one place to another in the same row or column. */
static inline Heading heading_between(Place from, Place to) {
    assert(from.row == to.row || from.col == to.col);
    if (from.row != to.row) return to.row < from.row ? UP : DOWN;
    return to.col < from.col ? LEFT : RIGHT;
}

const char *heading_name(Heading heading);

/* "2 rows of 3 cells" */
Message shape_in_words(const Work *work, int64_t rows, int64_t cols);

int grid_count_blocked(const Grid *grid);

/* The blocked cells on the way from the start straight to `corner`, then straight to the goal. */
int grid_blocked_via(const Grid *grid, Place corner);

/* A copy of the text, to be marked. */
char *grid_copy_text(Work *work, const Grid *grid);

/* Appends the canonical text: rows joined by LF. */
bool grid_write(const Grid *grid, Buffer *out);

#endif
