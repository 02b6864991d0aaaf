/* Runs one command under its limits, in a new folder that holds only the files it is given. There
 * are two launchers: the sandbox, and plain processes. Any thread may use one. */
#ifndef GRIDPUZZLE_LAUNCHER_LAUNCHER_H
#define GRIDPUZZLE_LAUNCHER_LAUNCHER_H

#include "core/base/buffer.h"
#include "core/judge/runner.h"

typedef ARRAY_OF(const char *) Strings;

typedef enum { PLAIN_FILE, COPY_OF_INPUT, LINK_TO_CACHE } FileKind;

enum { MOST_NAME = 255 };

typedef struct {
    FileKind kind;
    const char *name;       /* a path from the working folder, of at most MOST_NAME bytes */
    Span bytes;             /* of a plain file */
    const char *as_written; /* what a note calls a copy of the input, if not its name; or NULL */
} File;

typedef struct {
    ARRAY_OF(File);

    /* Where a compiler made them, if that is on disk. A compiled program is run from there, since
     * Windows and macOS scan each new executable for longer than a test takes. */
    const char *folder;
} Files;

/* The name is copied to scratch memory, and the bytes are not. */
bool files_add(Files *files, FileKind kind, Span name, Span bytes);

/* Removes their folder too. */
void files_free(Files *files);

typedef struct {
    char *const *command; /* ends with NULL; its first word is a path */
    Files files;
    Span input;
    Limits limits;
    bool starts_processes;
    bool is_compiler; /* which may write more */
    const char *tool; /* whose toolchain it needs, with no link in the path; or NULL */

    Files *products;  /* gets the files of its folder if it succeeds, in scratch memory; or NULL */
    bool fills_cache; /* which LINK_TO_CACHE gives to later runs */
} Order;

/* Bytes that a run may write: a program beyond its own files, and a compiler in all. */
enum { SCRATCH_FOR_A_RUN = 16 << 20, SCRATCH_FOR_PRODUCTS = 256 << 20 };

typedef struct Launcher Launcher;

struct Launcher {
    /* A failure is never the command's own. The Run's texts are scratch memory. */
    bool (*run)(Work *work, Launcher *launcher, const Order *order, Run *run);

    /* Waits until every process of every run has gone. Call it before the Work ends. */
    void (*close)(Launcher *launcher);

    /* Plain processes have none of these. */
    const char *sandbox;                    /* the path of the tool that makes it */
    const char *cache;                      /* the path by which a run fills it */
    bool (*always_shows)(const char *path); /* even to a run that has no tool */
    bool runs_as_nobody;
};

static inline bool launch_order(Work *work, Launcher *launcher, const Order *order, Run *run) {
    return launcher->run(work, launcher, order, run);
}

/* Gives the Run its texts, from the open files that were its streams. */
bool read_streams(Work *work, int output, int errors, Run *run);

#endif
