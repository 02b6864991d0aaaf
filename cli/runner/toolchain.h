/* One language's compiler and runtime, as this machine has them. */
#ifndef GRIDPUZZLE_RUNNER_TOOLCHAIN_H
#define GRIDPUZZLE_RUNNER_TOOLCHAIN_H

#include <pthread.h>
#include <stdatomic.h>

#include "runner/language.h"
#include "sandbox/sandbox.h"

typedef struct {
    const Language *language;
    const Sandbox *sandbox;
    const char *tool;      /* the compiler's path; NULL if none works */
    const char *real_tool; /* the same, with no link in it */
    bool is_clang;         /* as a Mac's gcc is too */
    Message passed_over;   /* the first tool that did not count, and why; or empty */
    Message version;       /* such as 12.2.0 */

    /* Its heavy header, compiled and sealed; NO_FILE until that is done, if ever. */
    atomic_int cache;

    pthread_mutex_t lock; /* for what follows */
    bool is_checked;
    Message fault; /* with its remedy; empty if none is known */
} Toolchain;

/* With no tool yet. */
void toolchain_begin(Toolchain *toolchain, const Sandbox *sandbox, const Language *language);

/* Takes the first tool that runs in the sandbox. The lack of one is no failure, but its `fault`.
 * The paths are scratch memory. */
void toolchain_find(Work *work, Toolchain *toolchain);

void toolchain_free(Toolchain *toolchain);

/* One of the language's commands, with its blanks filled in, in scratch memory. NULL on failure. */
char **toolchain_command(Work *work, const Toolchain *toolchain, const char *pattern,
                         const Names *names, Limits limits);

/* The limits that a language gets, from those given. */
Limits limits_for(const Language *language, Limits given);

/* 1 s and 256 MiB. */
extern const Limits default_limits;

extern const Limits compiler_limits;

#endif
