/* A course system's grade sheet, written again in the layout that its importer takes: the columns
 * that identify a student, and one for each assignment. */
#ifndef GRIDPUZZLE_CSV_UPLOAD_H
#define GRIDPUZZLE_CSV_UPLOAD_H

#include "gradebook/import/csv/grade_columns.h"
#include "gradebook/import/csv/records.h"

/* One student's grade for one assignment. */
typedef struct {
    Span points;                                      /* as text, with a NUL after it */
    enum { NOTHING, WORK_OR_OVERRIDE, EXCUSE } basis; /* what it rests on */
} Score;

typedef struct {
    Work *work;
    const Header *sheet;
    const Layout *layout;
    Buffer id_columns; /* an int for each that is copied from the sheet */
    const Assignment *assignments;
    int assignment_count;
    Buffer text;
    Buffer notes; /* a line for each place where the sheet and the gradebook disagree */
    int echoed_column;
} Upload;

/* Writes the header. The assignments have their columns. */
bool upload_begin(Work *work, const Header *sheet, const Assignment *assignments, int count,
                  Upload *upload);

/* Writes the sheet's current row, with a score for each assignment. */
bool upload_add_row(Upload *upload, const Records *records, const Score *scores);

/* All that has been written. */
Span upload_text(const Upload *upload);

#endif
