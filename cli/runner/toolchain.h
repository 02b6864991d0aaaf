/* One language's compiler and runtime, as this machine has them. */
#ifndef GRIDPUZZLE_RUNNER_TOOLCHAIN_H
#define GRIDPUZZLE_RUNNER_TOOLCHAIN_H

#include <pthread.h>
#include <stdatomic.h>

#include "launcher/launcher.h"
#include "runner/language.h"

typedef struct {
    const Language *language;
    Launcher *launcher;
    const char *tool;      /* the compiler's path; NULL if none works */
    const char *real_tool; /* the same, with no link in it */
    bool is_clang;         /* as a Mac's gcc is too */
    Message passed_over;   /* the first tool that did not count, and why; or empty */
    Message version;       /* such as 12.2.0 */

    atomic_bool has_cache; /* whether the launcher's cache holds its heavy header, compiled */

    pthread_mutex_t lock; /* for what follows */
    bool is_checked;
    Message fault; /* with its remedy; empty if none is known */
} Toolchain;

/* With no tool yet. */
void toolchain_begin(Toolchain *toolchain, Launcher *launcher, const Language *language);

/* Takes the first tool that the launcher can run. The lack of one is no failure, but its `fault`.
 * The paths are scratch memory. */
void toolchain_find(Work *work, Toolchain *toolchain);

/* What a command's blanks stand for. */
typedef struct {
    Limits limits; /* of the program's runs */
    const char *source, *main, *standard;
    Buffer others; /* an array of strings */
} Blanks;

/* One of the language's commands, with its blanks filled in, in scratch memory. NULL on failure. */
char **toolchain_command(Work *work, const Toolchain *toolchain, const char *pattern,
                         const Blanks *blanks);

extern const Limits compiler_limits;

#endif
