/* A student's program, and the tools that compile and run it. */
#ifndef GRIDPUZZLE_RUNNER_PROGRAM_H
#define GRIDPUZZLE_RUNNER_PROGRAM_H

#include <pthread.h>
#include <stdatomic.h>

#include "launcher/launcher.h"
#include "runner/habits.h"
#include "runner/language.h"

/* toolchain.c ----------------------------------------------------------------------------------
 * One language's compiler and runtime, as this machine has them. */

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
    Strings others;
} Blanks;

/* One of the language's commands, with its blanks filled in, in scratch memory. NULL on failure. */
char **toolchain_command(Work *work, const Toolchain *toolchain, const char *pattern,
                         const Blanks *blanks);

extern const Limits compiler_limits;

/* program.c ------------------------------------------------------------------------------------
 * A student's program, compiled in one Way and ready to run. */

/* Why a program does not compile. */
typedef struct {
    Phrase reason;
    bool is_by_compiler; /* and not by a limit, nor by the judge */
    Span diagnostics;    /* the compiler's own, in scratch memory */
} Refusal;

typedef struct {
    Toolchain *toolchain;
    Sources sources;
    Limits limits;  /* for a test, with what its language gets on top */
    Files products; /* of its compiler; none if it has borrowed another's, or is refused */
    Files files;    /* all that a run needs; none if it is refused */
    Refusal refusal;
    Span warnings;        /* of its compiler */
    atomic_bool is_heavy; /* its language's quick run has once not served */
    atomic_bool has_started;
} Program;

static inline bool program_has_compiled(const Program *program) { return program->files.count > 0; }

/* `built` is NULL, or a program of the same candidate, project and standard that has compiled and
 * will outlast this one. Its products serve, unless the sources differ. It fails only if the judge
 * cannot do its job. */
bool program_compile(Work *work, Toolchain *toolchain, const Candidate *candidate, Way way,
                     Limits given, const Program *built, Program *program);

/* Several threads may run it at one time. */
Runner program_runner(Program *program);

static inline void program_free(Program *program) { files_free(&program->products); }

/* Whether the source could use the toolchain's cache. */
bool source_has_heavy_header(const Language *language, Span source);

/* Makes that cache, which takes as long as a few programs that lack it. If it cannot, they do
 * without. */
void toolchain_precompile(Toolchain *toolchain);

#endif
