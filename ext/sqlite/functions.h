/* Each group of SQL functions registers itself. */
#ifndef GRIDPUZZLE_SQLITE_FUNCTIONS_H
#define GRIDPUZZLE_SQLITE_FUNCTIONS_H

#include "sqlite/call.h"

int register_about(sqlite3 *db, const Host *host);
int register_solving(sqlite3 *db, const Host *host);
int register_explaining(sqlite3 *db, const Host *host);
int register_grading(sqlite3 *db, const Host *host);
int register_judge_files(sqlite3 *db, const Host *host);
int register_making_tests(sqlite3 *db, const Host *host);
int register_diagnosing(sqlite3 *db, const Host *host);

#endif
