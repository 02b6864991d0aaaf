/* Importing a file of submissions. */
#ifndef GRIDPUZZLE_GRADEBOOK_SUBMISSIONS_H
#define GRIDPUZZLE_GRADEBOOK_SUBMISSIONS_H

#include "gradebook/file.h"

/* Pairs the file's submissions with those stored, and sets its occurrences and corrections. The
 * caller holds the write lock. */
bool submissions_pair(Call *call, File *file);

#endif
