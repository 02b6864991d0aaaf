/* The parts of the program that judges inside Gradescope. */
#ifndef GRIDPUZZLE_AUTOGRADER_AUTOGRADER_H
#define GRIDPUZZLE_AUTOGRADER_AUTOGRADER_H

#include <sys/types.h>

#include "commands/results.h"
#include "core/base/buffer.h"
#include "launcher/launcher.h"

/* lockdown.c -----------------------------------------------------------------------------------
 * A launcher for root in a container that has no user namespaces. Each run is a plain process of a
 * user who owns nothing else, under the sandbox's filter of system calls.
 *
 * Run one at a time: root clears up in a folder that this user could otherwise still change. */

/* Fails unless a trial run works, and can neither read, write nor enter any of the `secrets`. They
 * are absolute paths, and end with NULL. */
Launcher *lockdown_open(Work *work, const char *const *secrets);

/* leftovers.c ----------------------------------------------------------------------------------
 * What a run has left outside its own folder. A run on a secret test could store that test in /tmp,
 * for a later run to print on an input that its student is shown. */

/* Appends the path of every folder on the machine that any user may write in, in scratch memory. */
bool shared_folders_find(Strings *folders);

/* Removes all that the user owns in those folders. It fails if anything stays. */
bool leftovers_remove(Work *work, const Strings *folders, uid_t user);

/* results.c ------------------------------------------------------------------------------------
 * Gradescope's results.json. */

/* A score for each group. The verdict is not judge_error. */
bool results_of_program(const Judged *judged, const int *weights, Buffer *json);

/* No points, for a submission that holds no one program. */
bool results_of_refusal(const char *reason, const int *weights, Buffer *json);

#endif
