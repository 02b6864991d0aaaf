/* A course system's grade sheet, written again in the layout that its importer takes: the columns
 * that identify a student, and one for each assignment. */
#ifndef GRIDPUZZLE_CSV_UPLOAD_H
#define GRIDPUZZLE_CSV_UPLOAD_H

#include "gradebook/import/csv/grade_columns.h"
#include "gradebook/import/csv/records.h"

typedef struct {
    Work *work;
    const Header *sheet;
    const Layout *layout;
    Buffer id_columns; /* an int for each that is copied from the sheet */
    const Assignment *assignments;
    int assignment_count;
    Buffer text;
    int echoed_column;
} Upload;

/* Writes the header. The assignments have their columns. */
bool upload_begin(Work *work, const Header *sheet, const Assignment *assignments, int count,
                  Upload *upload);

/* Writes the sheet's current row, with a cell for each assignment. */
bool upload_add_row(Upload *upload, const Records *records, const Span *grades);

/* All that has been written. */
Span upload_text(const Upload *upload);

#endif
