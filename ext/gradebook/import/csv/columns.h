/* Decides what each column of a file holds, from its heading. */
#ifndef GRIDPUZZLE_CSV_COLUMNS_H
#define GRIDPUZZLE_CSV_COLUMNS_H

#include "gradebook/import/csv/csv.h"
#include "gradebook/import/csv/fields.h"

/* A name that the course has given to something. */
typedef struct {
    Span name;
    Span meaning;
} Name;

typedef ARRAY_OF(Name) Names;

/* What the course itself says about headings. */
typedef struct {
    Names columns; /* a heading, and a field or "ignore" */
    Names puzzles; /* a puzzle's id or alias, and its id */
} CourseNames;

typedef struct {
    Span heading; /* trimmed */
    Span english; /* its translation, or empty */
    Content content;
    bool names_a_puzzle; /* its heading is a puzzle's id or alias, but for case and blanks */
    Span puzzle;         /* that id, or else the heading */
} Column;

enum { NO_COLUMN = -1 };

typedef struct {
    FileKind kind;
    const Export *export;
    Column *each;
    int count;            /* up to the last that has a heading */
    int of_field[FIELDS]; /* or NO_COLUMN */
    int fields_found;
    int rivals[2]; /* two columns for one field, if the second is not 0 */
} Columns;

/* Takes the current record of `header` as the headings, which then refer to it. Fails if an alias
 * means no field. The columns are scratch memory. */
bool columns_read(Work *work, FileKind kind, const Csv *header, const CourseNames *names,
                  Columns *columns);

static inline bool columns_have(const Columns *columns, Content field) {
    return columns->of_field[field] != NO_COLUMN;
}

/* The first whose heading matches a pattern, or NO_COLUMN. */
int columns_find(Work *work, const Columns *columns, Span pattern);

/* Whether some column has this content. */
bool columns_hold(const Columns *columns, Content content);

/* header.c -------------------------------------------------------------------------------------
 * Finds the row that names a file's columns. */

typedef struct {
    Csv csv; /* its current record is the header, and its rest the file's rows */
    Columns columns;
} Header;

/* Finds the delimiter, and the header below any titles. Fails unless the file can be read as
 * `kind`. */
bool header_find(Work *work, FileKind kind, Span text, const CourseNames *names, Header *header);

#endif
