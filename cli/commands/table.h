/* A query's rows as aligned columns, on stdout. */
#ifndef GRIDPUZZLE_COMMANDS_TABLE_H
#define GRIDPUZZLE_COMMANDS_TABLE_H

#include "gradebook/script.h"

/* With a line of the columns' names above, and a blank one below. If there is no row, it prints
 * nothing and returns false. */
bool print_table(Call *call, const char *sql, const Parameter *parameters);

#endif
