/* A file's rows, with each field in its stored form. */
#ifndef GRIDPUZZLE_CSV_RECORDS_H
#define GRIDPUZZLE_CSV_RECORDS_H

#include "csv/header.h"
#include "time/times.h"

/* A row of submissions also gives a record for each other cell that is not blank, with the column's
 * heading as its puzzle. */
typedef enum {
    SOURCE_ROW,
    SOURCE_WIDE_CELL,  /* the file has no columns for puzzle and answer */
    SOURCE_EXTRA_CELL, /* it has */
} Source;

typedef struct {
    Work *work;
    Header header;
    Csv rows;
    DateOrder order;
    bool takes_cells; /* the file holds submissions */
    int next_cell;    /* the column from which to look for one */

    /* The current record. */
    Source source;
    Span field[FIELDS]; /* `at` is NULL if the file has no such column */
    Span written_at;    /* the time as the file has it */
    IsoTime time;       /* holds the text of the time field */
    char points[32];    /* holds the text of the points */
} Records;

/* `text` is UTF-8. */
bool records_begin(Work *work, const Form *form, Span text, DateOrder order, Records *records);

/* False at the end, or on failure. */
bool records_next(Records *records);

#endif
