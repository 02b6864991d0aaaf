/* What a run has left outside its own folder. A run on a secret test could store that test in /tmp,
 * for a later run to print on an input that its student is shown. */
#ifndef GRIDPUZZLE_AUTOGRADER_LEFTOVERS_H
#define GRIDPUZZLE_AUTOGRADER_LEFTOVERS_H

#include <sys/types.h>

#include "core/base/buffer.h"

/* Appends the path of every folder on the machine that any user may write in, as a `const char *`
 * in scratch memory. */
bool shared_folders_find(Buffer *folders);

/* Removes all that the user owns in those folders. It fails if anything stays. */
bool leftovers_remove(Work *work, const Buffer *folders, uid_t user);

#endif
