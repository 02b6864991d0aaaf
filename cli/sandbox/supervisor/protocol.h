/* What the command and the supervisor of one run say to each other.
 *
 * They share no path. All goes through open files that live in memory, so the command has nothing
 * on disk to clean up, however it ends. */
#ifndef GRIDPUZZLE_SUPERVISOR_PROTOCOL_H
#define GRIDPUZZLE_SUPERVISOR_PROTOCOL_H

#include <linux/filter.h>

#include "core/judge/runner.h"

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

enum { MOST_FILTER_STEPS = 256 };

typedef struct {
    int count;
    struct sock_filter steps[MOST_FILTER_STEPS];
} Filter;

enum { MOST_THREADS = 64 };

typedef struct {
    bool is_sandboxed;
    bool keeps_products;
    bool starts_processes; /* as a compiler does; then limits that bind each of them stand in for
                              the watch */
    int64_t cpu_ms;
    int64_t memory_kb;
    int64_t scratch_bytes;
    Filter filter; /* of system calls, in a sandbox */
} Request;

enum { MOST_NAME = 255 };

typedef struct {
    bool has_failed; /* it was not run, or not fairly; never the program's fault */
    Ending ending;   /* ENDED_BY_ITSELF unless it passed a limit */
    int status;      /* as from wait */
    int64_t cpu_us;
    int64_t memory_kb;
    char text[MOST_NAME + 1]; /* why it has failed, or else any copy of the input that was read */
} Report;

/* A bundle is a row of these, each followed by its bytes. */
typedef struct {
    enum { PLAIN_FILE, COPY_OF_INPUT, LINK_TO_CACHE } kind;
    int64_t size; /* 0 unless it is a plain file */
    char name[MOST_NAME + 1];
} BundleEntry;

#endif
