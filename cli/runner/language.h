/* The languages. Each is one row of a table. */
#ifndef GRIDPUZZLE_RUNNER_LANGUAGE_H
#define GRIDPUZZLE_RUNNER_LANGUAGE_H

#include "core/base/buffer.h"
#include "core/judge/runner.h"
#include "system/installing.h"

typedef struct Sources Sources;
typedef struct Language Language;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its table reads best in this order */
struct Language {
    const char *name;       /* in JSON */
    const char *title;      /* in messages */
    const char *extensions; /* each followed by a space */
    Packages packages;

    const char *home_variable; /* of the environment, whose bin comes before PATH; or NULL */

    /* These are words parted by spaces, with blanks to fill in:
     *
     *     {tool} {folder}    the compiler, and where that really lies
     *     {source} {others}  the file with the entry point, and the words that add the other files
     *     {main}             the Java class that is started
     *     {standard}         one of `standards`
     *     {exe}              what the name of an executable ends in
     *     {heap} {stack}     a run's sizes, in MiB and KiB; {link_stack} is one for a linker
     *     {cache}            the path of the launcher's cache
     *
     * A word that starts with {gcc}, {clang}, {windows}, {macos} or {posix} is only for that. */
    const char *tools;  /* the names that its compiler may have on PATH, the best first */
    const char *locate; /* prints the real tool, for which a shim may stand in; or NULL */
    const char *version, *compile, *run;
    const char *standards[3]; /* a source is right if any takes it; the usual one is first */
    bool compiler_starts_processes;

    /* A command that starts sooner, and may do worse on a long run; or NULL. */
    const char *quick_run;

    const char *run_each; /* as in Runner, for a program whose `adapt` has allowed it; or NULL */

    bool has_heap;          /* of its own, which it collects, and whose size is {heap} */
    bool has_only_heap;     /* and no arrays outside it */
    bool has_hash_comments; /* as Python's, and not as C's */

    /* A file of cli/runner/starters, and the command that goes through it. It makes a deep stack,
     * which outside Linux an interpreter's first thread may lack. Python's also finds a project's
     * modules. */
    const char *starter, *starter_run;

    /* A header that takes most of the compiler's time, and the command that compiles it into the
     * cache. */
    const char *heavy_header, *precompile;

    const LimitScale *scale;
    int usual_run_ms;          /* as in Runner */
    const char *out_of_memory; /* what it prints to stderr when it is refused memory */
    const char *out_of_stack;  /* and when it sees the end of its stack; or NULL */

    const char *source_name; /* of a program of one file, unless `adapt` gives it another */
    void (*adapt)(const Language *, Sources *);

    const char *trivial_program; /* if even this fails, the fault is the toolchain's */
};

enum { LANGUAGES = 5 };
extern const Language languages[LANGUAGES];

/* The same language, but with PyPy for its tool if it is Python. */
Language language_with_pypy(Language language);

/* By the extension. NULL if it is none of theirs. */
const Language *language_of_file(const char *path);

int64_t heap_mib_for(Limits limits);

/* Makes plain what a runtime tells only in its own words: that its heap or its stack is full. */
void name_ending(const Language *language, Limits limits, Run *run);

#endif
