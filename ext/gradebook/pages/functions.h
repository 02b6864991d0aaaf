/* Each page is a SQL function. */
#ifndef GRIDPUZZLE_PAGES_FUNCTIONS_H
#define GRIDPUZZLE_PAGES_FUNCTIONS_H

#include "sqlite/call.h"

int register_pages(sqlite3 *db, const Host *host);

#endif
