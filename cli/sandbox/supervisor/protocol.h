/* What the command and the supervisor of one run say to each other.
 *
 * They share no path. All goes through open files that live in memory, so the command has nothing
 * on disk to clean up, however it ends. */
#ifndef GRIDPUZZLE_SUPERVISOR_PROTOCOL_H
#define GRIDPUZZLE_SUPERVISOR_PROTOCOL_H

#include <linux/filter.h>

#include "launcher/launcher.h"

/* The supervisor's descriptors. The program inherits the first four. */
enum {
    INPUT_FD,
    OUTPUT_FD,
    ERRORS_FD,
    CACHE_FD,      /* something that speeds a compiler up, or an empty file */
    REPORT_FD,     /* a pipe for the Report; if its reader goes, the run is called off */
    REQUEST_FD,    /* holds the Request */
    FILES_FD,      /* a bundle, to unpack into the working folder */
    PRODUCTS_FD,   /* gets a bundle of that folder after the run, if the Request says so */
    SUPERVISOR_FD, /* its own executable */
    FDS
};

#define CACHE_PATH "/proc/self/fd/3"
#define SUPERVISOR_PATH "/proc/self/fd/8"
_Static_assert(CACHE_FD == 3 && SUPERVISOR_FD == 8, "the paths name these descriptors");

enum { MOST_FILTER_STEPS = 256 };

typedef struct {
    int count;
    struct sock_filter steps[MOST_FILTER_STEPS];
} Filter;

enum { MOST_THREADS = 64 };

typedef struct {
    bool keeps_products;
    bool starts_processes;
    Limits limits;
    int64_t scratch_bytes;
    Filter filter; /* of system calls */
} Request;

typedef struct {
    Phrase failure; /* why it was not run, or not fairly; empty if it was */
    Run run;        /* but for what it printed */
} Report;

/* A bundle is a row of these, each followed by its bytes. */
typedef struct {
    FileKind kind;
    int64_t size; /* 0 unless it is a plain file */
    char name[MOST_NAME + 1];
} BundleEntry;

#endif
