/* Grade sheets: which column is whose, and the file that is uploaded. */
#ifndef GRIDPUZZLE_CSV_UPLOAD_H
#define GRIDPUZZLE_CSV_UPLOAD_H

#include "gradebook/import/csv/columns.h"
#include "gradebook/import/csv/fields.h"
#include "gradebook/import/csv/records.h"

/* grade_columns.c ------------------------------------------------------------------------------
 * Which column of a course system's grade sheet is each assignment's, and its worth there. */

typedef struct {
    Span id;
    Span possible; /* points, as text */

    int column;          /* that the sheet already has for it, or NO_COLUMN */
    Span possible_there; /* as the sheet says; empty if it does not */
} Assignment;

typedef ARRAY_OF(Assignment) Assignments;

/* Sets each assignment's `column` and `possible_there`. `aliases` lead from a heading or a title to
 * an assignment. */
bool grade_columns_find(Work *work, const Header *sheet, const Names *aliases,
                        Assignments *assignments);

/* Without what the system adds after it. */
Span title_of(Work *work, const Layout *layout, Span heading);

/* upload.c -------------------------------------------------------------------------------------
 * A course system's grade sheet, written again in the layout that its importer takes: the columns
 * that identify a student, and one for each assignment. */

typedef struct {
    Work *work;
    const Header *sheet;
    const Layout *layout;
    ARRAY_OF(int) id_columns; /* that are copied from the sheet */
    const Assignments *assignments;
    Buffer text;
    int echoed_column;
} Upload;

/* Writes the header. The assignments have their columns. */
bool upload_begin(Work *work, const Header *sheet, const Assignments *assignments, Upload *upload);

/* Writes the sheet's current row, with a cell for each assignment. */
bool upload_add_row(Upload *upload, const Records *records, const Span *grades);

/* All that has been written. */
Span upload_text(const Upload *upload);

#endif
