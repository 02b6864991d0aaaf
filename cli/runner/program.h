/* A student's program, compiled and ready to run. */
#ifndef GRIDPUZZLE_RUNNER_PROGRAM_H
#define GRIDPUZZLE_RUNNER_PROGRAM_H

#include <stdatomic.h>

#include "runner/habits.h"
#include "runner/toolchain.h"

typedef struct {
    Toolchain *toolchain;
    Sources sources;
    Limits limits;        /* for a test, with what its language gets on top */
    Files files;          /* all that a run needs; none if it did not compile */
    atomic_bool is_heavy; /* its language's quick run has once not served */
} Program;

static inline bool program_has_compiled(const Program *program) {
    return files_count(&program->files) > 0;
}

/* Why a program does not compile. */
typedef struct {
    Message reason;
    bool is_by_compiler;
    Span diagnostics; /* the compiler's own, in scratch memory */
} Refusal;

/* Fails only if the judge cannot do its job. */
bool program_compile(Work *work, Toolchain *toolchain, Span source, Limits given, Program *program,
                     Refusal *refusal);

/* Several threads may run it at one time. */
Runner program_runner(Program *program);

void program_free(Program *program);

/* Whether the source could use the toolchain's cache. */
bool source_has_heavy_header(const Language *language, Span source);

/* Makes that cache, which takes as long as a few programs that lack it. If it cannot, they do
 * without. */
void toolchain_precompile(Toolchain *toolchain);

/* Fails, with a remedy, unless a trivial program compiles and runs. Call it before blaming a
 * student for what may be a broken installation. Only the first call takes time. */
bool toolchain_check(Work *work, Toolchain *toolchain);

#endif
