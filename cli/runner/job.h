/* The judging of one candidate, in steps that different threads may take: compile it, run tests
 * until one fails, concede what it needs, and conclude. */
#ifndef GRIDPUZZLE_RUNNER_JOB_H
#define GRIDPUZZLE_RUNNER_JOB_H

#include "core/judge/judge.h"
#include "runner/program.h"

/* Submissions that came together, and follow one another in a batch. */
typedef struct {
    int count;
    bool is_one_persons; /* so that only one of them gets a result */
} Party;

typedef struct {
    Candidate candidate;
    const Exercise *exercise;
    const char *fault; /* why it could not be read; or NULL */
    const char *path;
    bool lacks_main;
    bool was_named; /* by the user */
    Party party;    /* that starts with it; or zeros */
} Submission;

typedef ARRAY_OF(Submission) Submissions;

/* One test's trial, with the memory that holds it. */
typedef struct {
    Work work;
    Trial trial;
} TestRun;

/* How a candidate has done, before any search for a counterexample. */
typedef struct {
    bool is_unknown;  /* it could not be judged */
    bool has_project; /* it has needed that */
    bool answers;     /* it prints answers that depend on its input */
    bool is_idle;     /* it has no `main`, or ends well without a word, as a helper does */
    unsigned earned;  /* a bit for each group that earns it points */
    int progress;     /* the further that it got, the higher */
} Standing;

enum { MOST_WAYS = 16 };

typedef struct {
    Work work;
    const Submission *submission;
    Program tried[MOST_WAYS];
    int tried_count;
    Program *program; /* the one of those that counts; NULL if none has been tried */
    Runner runner;
    TestRun **runs; /* by test; NULL where none has run */
    Standing standing;
    bool was_picked;   /* from several files of its hand-in that do something */
    const char *rival; /* as in a Result */
    Judge judge;       /* which has its result */
} Job;

/* NULL if there is no memory. */
Job *job_new(const Submission *submission, const Catalog *catalog);

/* Frees all but its submission and its standing. free() takes the rest. */
void job_empty(Job *job);

/* Compiles it as a contest would. `toolchains` are in the order of `languages`. */
void job_compile(Job *job, Toolchain *toolchains);

static inline bool job_can_be_tested(const Job *job) {
    return work_ok(&job->work) && job->program && program_has_compiled(job->program);
}

/* Whether it passes. Threads may run different tests at one time. */
bool job_run_test(Job *job, int index);

/* The rest are called once no test is running, and all have run up to the first failure: of each
 * group, if the exercise judges each. */

/* Tries the other ways, if it has failed in `basics`. True if one of them counts now, whose tests
 * have yet to run. */
bool job_concede(Job *job);

/* Sets its standing, which only matters beside other candidates'. */
void job_assess(Job *job, bool is_alone);

/* Gives it its verdict. True if job_explain has yet to complete the result. */
bool job_decide(Job *job, bool finds_counterexample);
void job_explain(Job *job);

/* Of a party whose jobs have all been assessed: whether this one gets a result. If it does not, and
 * the user should hear of that, `*reason` says why. */
bool party_reports(Job *const *jobs, Party party, int index, const char **reason);

/* Fails, with a remedy, unless a trivial program compiles and runs. It is called before a student
 * is blamed for what may be a broken installation. Only the first call takes time. */
bool toolchain_check(Work *work, Toolchain *toolchain);

/* For job.c and ways.c ------------------------------------------------------------------------- */

/* The first that is not correct; NULL if there is none. `*passed` counts those before it. */
const Trial *job_first_failure(Job *job, int *passed);

/* `failure` may be NULL. */
int progress_of(int passed, const Trial *failure);

void job_use(Job *job, Program *program);

/* batch.c --------------------------------------------------------------------------------------
 * Judges many programs on all cores. */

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
