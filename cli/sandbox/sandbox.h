/* Runs one command in a sandbox of its own.
 *
 *     gridpuzzle ── bwrap ── supervisor ── the compiler, or the program
 *                          └ in new namespaces, on a root that is a small disk in memory
 *
 * Each run gets a new sandbox, so it leaves nothing for the next. Any thread may start one. */
#ifndef GRIDPUZZLE_SANDBOX_SANDBOX_H
#define GRIDPUZZLE_SANDBOX_SANDBOX_H

#include <stdatomic.h>

#include "core/base/buffer.h"
#include "sandbox/memory_file.h"

/* A sandbox takes a millisecond or two to fall apart after its report, and no run waits for that.
 * This is a ring of the processes of the runs that ended last. */
enum { MOST_LEAVING = 256 };
typedef struct {
    atomic_uint count;
    atomic_int processes[MOST_LEAVING];
} Leaving;

typedef struct {
    Leaving *leaving;
    bool is_off;       /* for --no-sandbox: the limits hold, and nothing is hidden */
    int supervisor;    /* its executable, in memory */
    const char *bwrap; /* its path */
    bool sizes_disk;   /* whether bwrap can, as from 0.7 on; if not, the watch alone bounds it */
    Buffer mounts;     /* the arguments of bwrap that every run has, as an array of strings */
    Filter filters[2]; /* by whether processes may be started */
} Sandbox;

/* Fails, with a remedy, unless a trial run works. Close it either way, before the Work ends. */
bool sandbox_open(Work *work, bool is_off, Sandbox *sandbox);

/* Waits until every process of every run has gone. */
void sandbox_close(Sandbox *sandbox);

typedef struct {
    char *const *command; /* ends with NULL; its first word is a path */
    int files;            /* a sealed bundle for its working folder, or NO_FILE */
    int cache;            /* a file that it inherits as CACHE_FD, or NO_FILE */
    int products;         /* gets a bundle of that folder if the run succeeds; or NO_FILE */
    Span input;
    Limits limits;
    bool starts_processes;
    const char *tool; /* whose toolchain it is shown; NULL if it needs none */
} Order;

/* A failure is never the command's own. The texts are scratch memory. */
bool sandbox_run(Work *work, const Sandbox *sandbox, const Order *order, Run *run);

#endif
