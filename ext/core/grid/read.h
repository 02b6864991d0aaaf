/* From text in any spelling to a Grid. Only grid.h is for the rest of the core. */
#ifndef GRIDPUZZLE_GRID_READ_H
#define GRIDPUZZLE_GRID_READ_H

#include "core/base/buffer.h"
#include "core/grid/grid.h"

/* rows.c ---------------------------------------------------------------------------------------
 * Collects rows, however they were spelt, into canonical text, and says what is wrong with them. */

typedef struct {
    Work *work;
    const Syntax *syntax;
    Buffer text; /* upper-case rows, each ended by LF */
    int count;   /* rows ended */
    int width;   /* cells in the first row */
    int col;     /* cells in the row being read */
} Rows;

static inline Rows rows_new(Work *work, const Syntax *syntax) {
    return (Rows){work, syntax, buffer_new(work), 0, 0, 0};
}

/* Starts again, in the same memory. */
static inline void rows_clear(Rows *rows) {
    rows->text.size = 0;
    rows->count = rows->width = rows->col = 0;
}

bool syntax_has_cell(const Syntax *syntax, char c);

/* Adds the cells of one row, side by side or each parted from the next by blanks, a comma or a
 * semicolon. */
bool rows_add(Rows *rows, Span row);

/* Checks the start and the goal. The grid refers to the rows' text. */
bool rows_to_grid(const Rows *rows, Grid *grid);

/* lines.c --------------------------------------------------------------------------------------
 * The lines of a grid or of a judge's input: rows, and the titles and numbers above them. */

enum { NO_K = -1 };

/* A cursor over the lines that are not blank. */
typedef struct {
    Work *work;
    const char *separator; /* NULL for real line ends */
    Span rest;             /* the text after this line */
    Span line;             /* trimmed; empty at the end */
    int number;            /* of this line, from 1; at the end, of the last one */
    int numbers;           /* how many whole numbers the line consists of: 1, 2, or else 0 */
    int64_t value[2];      /* those numbers */
} Lines;

/* Stands on the first line. */
Lines lines_new(Work *work, Span text, const char *separator);
void lines_advance(Lines *lines);

/* Steps over titles, if numbers follow them. */
void lines_skip_titles(Lines *lines, const Syntax *syntax);

/* What a size line says. */
typedef struct {
    int64_t rows, cols;
    int64_t k; /* or NO_K */
} Size;

/* "N K" or "W H". */
const char *size_line_name(const Syntax *syntax);

/* Reads the line, which consists of two numbers, as a size line. */
bool lines_read_size(const Lines *lines, const Syntax *syntax, Size *size);

/* Fails unless the rows have this size. */
bool size_matches(Size size, const Rows *rows);

/* quotes.c -------------------------------------------------------------------------------------
 * Grids that were saved as CSV with quotes round their cells or rows. */

/* Drops each pair of quotes that encloses a whole field. Any other quote stays, for the reader to
 * report. If there are quotes, the text is copied, and lasts as long as the work. */
bool drop_csv_quotes(Work *work, Span *text);

/* json.c ---------------------------------------------------------------------------------------
 * Grids spelt as JSON: an array of row strings, or of arrays of cells. */

/* Whether trimmed text is meant as JSON. A title such as [Sample 1] is not. */
bool json_is_meant(Work *work, Span text);

bool json_read_rows(Span text, Rows *rows);

/* read.c ---------------------------------------------------------------------------------------
 * The tolerant reader: every spelling of a grid that has exactly one reading. */

/* Reads UTF-8 text into `rows`. `*k` is set to the size line's K, or NO_K. `kind` names the puzzle
 * in advice. */
bool grid_read_rows(Span text, const char *kind, Rows *rows, int64_t *k);

/* scan.c ---------------------------------------------------------------------------------------
 * The fast way from text to a Grid. */

/* Takes only clean text: upper-case rows of one length, all ended by LF or all by CRLF, the last
 * perhaps by nothing. Otherwise it returns false and records no error. The grid refers
 * to `text`. */
DECLARE_KERNEL(bool, grid_scan, (Work *, const Syntax *, Span text, Grid *));

#endif
