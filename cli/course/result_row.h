/* A program's result as the parameters of a query, for its JSON and for the gradebook. */
#ifndef GRIDPUZZLE_COURSE_RESULT_ROW_H
#define GRIDPUZZLE_COURSE_RESULT_ROW_H

#include "gradebook/script.h"
#include "runner/job.h"

/* Binds `more`, and a parameter for each column of gradebook_program_verdict from `language` on,
 * and of gradebook_program_story. One that does not apply is NULL. Their texts are in scratch
 * memory. */
bool result_bind(Call *call, sqlite3_stmt *query, const Submission *submission,
                 const Result *result, const Parameter *more);

/* Holds no control character but tabs and line feeds, and no broken UTF-8. An empty text
 * is NULL. */
Parameter shown_parameter(Work *work, const char *name, Span text);

#endif
