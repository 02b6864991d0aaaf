/* The work of gradebook_import, for the command too. */
#ifndef GRIDPUZZLE_GRADEBOOK_IMPORT_H
#define GRIDPUZZLE_GRADEBOOK_IMPORT_H

#include "gradebook/file.h"

/* Upgrades the gradebook if need be. `*added` is the rows that are new. */
bool import_csv(Call *call, FileKind kind, GivenCsv csv, int64_t *added);

#endif
