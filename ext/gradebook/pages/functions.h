/* Each page is a SQL function. */
#ifndef GRIDPUZZLE_PAGES_FUNCTIONS_H
#define GRIDPUZZLE_PAGES_FUNCTIONS_H

#include "sqlite/call.h"

void register_pages(Connection *connection);

#endif
