/* Each group of SQL functions registers itself. */
#ifndef GRIDPUZZLE_SQLITE_FUNCTIONS_H
#define GRIDPUZZLE_SQLITE_FUNCTIONS_H

#include "sqlite/call.h"

void register_about(Connection *connection);
void register_solving(Connection *connection);
void register_explaining(Connection *connection);
void register_grading(Connection *connection);
void register_judge_files(Connection *connection);
void register_making_tests(Connection *connection);
void register_diagnosing(Connection *connection);

#endif
