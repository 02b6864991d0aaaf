/* A student's program, compiled in one Way and ready to run. */
#ifndef GRIDPUZZLE_RUNNER_PROGRAM_H
#define GRIDPUZZLE_RUNNER_PROGRAM_H

#include <stdatomic.h>

#include "runner/habits.h"
#include "runner/toolchain.h"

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

static inline bool program_has_compiled(const Program *program) {
    return files_count(&program->files) > 0;
}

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
