/* A Grade as columns, which puzzle_grade and puzzle_judge share. */
#ifndef GRIDPUZZLE_SQLITE_GRADING_H
#define GRIDPUZZLE_SQLITE_GRADING_H

#include "core/verdict/grade.h"
#include "sqlite/call.h"

#define GRADE_COLUMNS "verdict TEXT, expected INTEGER, got INTEGER, hint TEXT, detail TEXT"

void grade_column(const Grade *grade, int index, sqlite3_context *context);

#endif
