/* Finds the row that names a file's columns. */
#ifndef GRIDPUZZLE_CSV_HEADER_H
#define GRIDPUZZLE_CSV_HEADER_H

#include "gradebook/import/csv/columns.h"

typedef struct {
    Csv csv; /* its current record is the header, and its rest the file's rows */
    Columns columns;
} Header;

/* Finds the delimiter, and the header below any titles. Fails unless the file can be read as
 * `kind`. */
bool header_find(Work *work, FileKind kind, Span text, const CourseNames *names, Header *header);

#endif
