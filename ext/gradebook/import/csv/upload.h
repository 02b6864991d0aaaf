/* A course system's grade sheet, written again in the layout that its importer takes: the columns
 * that identify a student, and one for each assignment. */
#ifndef GRIDPUZZLE_CSV_UPLOAD_H
#define GRIDPUZZLE_CSV_UPLOAD_H

#include "gradebook/import/csv/records.h"

typedef struct {
    Span id;
    Span possible; /* points, as text */
    int column;    /* that the sheet already has for it, or NO_COLUMN; upload_begin sets this */
} Assignment;

typedef struct Layout Layout;

typedef struct {
    Work *work;
    const Header *sheet;
    const Layout *layout;
    Buffer id_columns; /* an int for each that is copied from the sheet */
    Assignment *assignments;
    int assignment_count;
    Buffer text;
} Upload;

/* Writes the header. `aliases` is an array of Name, from a heading or a title to an assignment. */
bool upload_begin(Work *work, const Header *sheet, const Buffer *aliases, Assignment *assignments,
                  int count, Upload *upload);

/* Writes the sheet's current row, with the text of its points for each assignment. */
bool upload_add_row(Upload *upload, const Records *records, const Span *points);

/* All that has been written. */
Span upload_text(const Upload *upload);

#endif
