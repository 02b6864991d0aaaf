/* Each page is a SQL function, which registers itself. */
#ifndef GRIDPUZZLE_PAGES_FUNCTIONS_H
#define GRIDPUZZLE_PAGES_FUNCTIONS_H

#include "sqlite/call.h"

int register_handout(sqlite3 *db, const Host *host);
int register_feedback(sqlite3 *db, const Host *host);
int register_overview(sqlite3 *db, const Host *host);

#endif
