/* CSV as spreadsheets read and write it. */
#ifndef GRIDPUZZLE_CSV_CSV_H
#define GRIDPUZZLE_CSV_CSV_H

#include "core/base/buffer.h"

/* These bound the memory that one record takes. */
enum { MAX_CELL_MIB = 4, MAX_COLUMNS = 1 << 16 };

typedef struct {
    Work *work;
    Span rest; /* not yet read */
    char delimiter;
    int next_line;         /* the number of the line at which `rest` starts */
    int line;              /* the number of the line at which the current record starts */
    Buffer text;           /* that record's fields, one after another, without their quoting */
    ARRAY_OF(size_t) ends; /* where each of them ends in `text` */
} Csv;

static inline Csv csv_new(Work *work, Span text, char delimiter, int line) {
    return (Csv){work, text, delimiter, line, line, buffer_new(work), {.work = work}};
}

/* Reads a record. Line ends inside a field become LF. False at the end, or on failure. */
bool csv_next(Csv *csv);

static inline int csv_count(const Csv *csv) { return csv->ends.count; }

/* Empty past the last field. */
Span csv_field(const Csv *csv, int index);

/* Appends a field that a spreadsheet takes as text, and never as a formula. */
bool csv_write_text(Work *work, Buffer *out, Span text);

#endif
