/* All that the judge needs of whatever runs a program: this input in; the output, the ending, the
 * time and the memory out. The judge never asks what system it is on, or what the language is. */
#ifndef GRIDPUZZLE_JUDGE_RUNNER_H
#define GRIDPUZZLE_JUDGE_RUNNER_H

#include "core/base/span.h"
#include "core/base/work.h"
#include "core/judge/limits.h"

/* Bytes that a run may print to stdout and to stderr. */
enum { MOST_OUTPUT = 1 << 20, MOST_ERRORS = 16 << 20 };

/* Bytes that are kept of each end of stderr: enough for the longest trace of a Java stack. */
enum { ERRORS_KEPT = 1 << 17 };

typedef enum {
    ENDED_BY_ITSELF,
    CRASHED,
    OVER_TIME,
    ASLEEP_TOO_LONG, /* for twice its CPU time, and a second more */
    OVER_MEMORY,
    OVER_OUTPUT,
    OVER_ERRORS,
    OVER_FILE_SIZE,
} Ending;

typedef struct {
    Ending ending;
    int status;   /* its exit status, or the system's number for its crash */
    Phrase crash; /* "it is killed by signal 6 (Aborted)" */
    bool is_of_stack,
        is_of_heap; /* if it is known to have crashed or run out because that is full */
    int64_t cpu_us, memory_kb, asleep_ms;
    Span output;
    Span first_errors, last_errors; /* the start and the end of stderr */
    Message file_read;              /* a copy of the input that it opened by name; empty if none */
} Run;

#define NO_REPLY "?"

static inline bool run_succeeded(const Run *run) {
    return run->ending == ENDED_BY_ITSELF && run->status == 0;
}

typedef struct {
    /* Runs the program, and ends it at the limits. The run's texts are scratch memory. It fails
     * only if it cannot do its job: whatever the program does wrong is an Ending.
     *
     * A runner that cannot wait, as in a browser, takes a copy of the input, starts the program,
     * and returns false with the Work still ok. The run is then pending. The judge returns to its
     * caller, and asks for the same run again each time that it is continued. */
    bool (*run)(Work *work, void *program, Span input, Limits limits, Run *run);
    void *program;

    /* The same, for a language that is slow to start; or NULL. The input is several files with a
     * blank line between them, and one process runs the program afresh on each. It prints a line
     * for each: its output with \f for each line feed, or NO_REPLY. No failure rests on this. */
    bool (*run_each)(Work *work, void *program, Span input, Limits limits, Run *run);

    Limits limits; /* for one test, with what the program's language gets on top */

    /* What a short run usually takes in its language: a fixed figure, never a measured one. */
    int usual_run_ms;

    Span sources; /* a listing, from which a stack trace gets its lines */
} Runner;

#endif
