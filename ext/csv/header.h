/* What a file is meant to hold, and finding the row that names its columns. */
#ifndef GRIDPUZZLE_CSV_HEADER_H
#define GRIDPUZZLE_CSV_HEADER_H

#include "csv/csv.h"

typedef enum {
    FIELD_ID,
    FIELD_NAME,
    FIELD_DUE_AT,
    FIELD_POLICY,
    FIELD_ASSIGNMENT,
    FIELD_KIND,
    FIELD_GRID,
    FIELD_K,
    FIELD_POINTS,
    FIELD_STUDENT,
    FIELD_VOID,
    FIELD_PUZZLE,
    FIELD_ANSWER,
    FIELD_SUBMITTED_AT,
    FIELDS
} Field;

enum { NO_COLUMN = -1, MOST_FIELDS = 8 };

/* One of the four kinds of file. */
typedef struct {
    const char *what;
    int required; /* how many of the fields, from the first, need a column */
    struct {
        Field field;
        const char *headings; /* parted by spaces, the usual one first; NULL after the last field */
    } fields[MOST_FIELDS + 1];
} Form;

const Form *form_named(Work *work, Span what);

typedef struct {
    Csv names;          /* its current record is the header, and its rest the file's rows */
    int column[FIELDS]; /* or NO_COLUMN */
    int width;          /* up to the last column that has a name */
} Header;

/* Finds the delimiter, and the header below any titles. */
bool header_find(Work *work, const Form *form, Span text, Header *header);

#endif
