/* Judges many programs on all cores. */
#ifndef GRIDPUZZLE_RUNNER_BATCH_H
#define GRIDPUZZLE_RUNNER_BATCH_H

#include "runner/job.h"

typedef struct {
    const Submission *submissions;
    int count;
    int jobs; /* runs at one time */
    bool is_unsandboxed;
    bool uses_pypy;
    bool finds_counterexamples;

    Launcher *(*open_launcher)(Work *work); /* in the place of the sandbox; or NULL */

    /* Asked if there is no sandbox, with the cause. Only a yes runs anything. */
    bool (*may_go_unsandboxed)(const Work *work, const char *cause);

    /* These are called on the caller's own thread. Results come in any order, and last only for the
     * call. */
    void (*take_result)(void *context, int index, const Result *result);

    /* These may be NULL. The first comes before a result that takes a while to explain. */
    void (*take_verdict)(void *context, int index, const Result *result);
    void (*pass_over)(void *context, int index, const char *reason); /* which may be NULL too */
    void (*show_progress)(void *context, int programs_done, int tests_run);
    void *context;
} Batch;

/* Every submission gets a result or is passed over, unless this is interrupted, or `work` fails on
 * the way. If there is no sandbox, and no leave to do without, each is a judge_error that says so.
 */
bool batch_run(Work *work, const Batch *batch);

#endif
