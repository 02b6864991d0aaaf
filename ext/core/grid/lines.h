/* The lines of a grid or of a judge's input: rows, and the titles and numbers above them. */
#ifndef GRIDPUZZLE_GRID_LINES_H
#define GRIDPUZZLE_GRID_LINES_H

#include "core/grid/rows.h"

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

#endif
