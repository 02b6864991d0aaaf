/* The languages. Each is one row of a table. */
#ifndef GRIDPUZZLE_RUNNER_LANGUAGE_H
#define GRIDPUZZLE_RUNNER_LANGUAGE_H

#include "core/base/buffer.h"
#include "system/installing.h"

/* What a source file is saved as, and what is started. Both are sound file names. */
typedef struct {
    Message source;
    Message main;
} Names;

typedef struct Language Language;

struct Language {
    const char *name;       /* in JSON */
    const char *title;      /* in messages */
    const char *extensions; /* each followed by a space */
    Packages packages;

    const char *tools;         /* the names that its compiler may have on PATH, the best first */
    const char *home_variable; /* of the environment, whose bin comes before PATH; or NULL */

    /* Commands, with words parted by spaces. {tool} is the compiler, and {folder} where that really
     * lies. {source} and {main} are its Names. {heap} and {stack} are sizes in MiB and KiB. {cache}
     * is the path of the cache. A word that starts with {gcc} or {clang} is only for that compiler.
     */
    const char
        *locate; /* prints the real tool, if a shim such as pyenv's stands in for it; or NULL */
    const char *version, *compile, *run;
    bool compiler_starts_processes;

    bool has_hash_comments; /* as Python's, and not as C's */

    /* A header that takes most of the compiler's time, and the command that compiles it into the
     * cache. */
    const char *heavy_header, *precompile;

    /* Its limits are those given, times a factor. Its time gets some seconds more. */
    int time_factor, extra_seconds, memory_factor;
    int usual_run_ms;          /* as in Runner */
    const char *out_of_memory; /* what it prints to stderr when it is refused memory */

    const char *source_name; /* unless `rename` finds that the text needs another */
    void (*rename)(const Language *, Span source, Names *);

    const char *trivial_program; /* if even this fails, the fault is the toolchain's */
};

enum { LANGUAGES = 5 };
extern const Language languages[LANGUAGES];

/* The same language, but with PyPy for its tool if it is Python. */
Language language_with_pypy(Language language);

/* By the extension. NULL if it is none of theirs. */
const Language *language_of_file(const char *path);

#endif
