/* Each worker keeps to one program while others are waiting, and runs its tests in order, so no run
 * is wasted. Once none is waiting, idle workers run the next tests of those that are left. The
 * lowest test that fails decides, so who ran what changes no verdict. */
#include "runner/batch.h"

#include <time.h>

#include "launcher/plain.h"
#include "sandbox/sandbox.h"
#include "system/interrupt.h"

typedef enum { WAITING, COMPILING, TESTING, CONCLUDING, CONCLUDED, DELIVERED } Stage;

typedef struct {
    Stage stage;
    Job *job;
    int next_test;
    int count;        /* of its tests; 0 if it has not compiled */
    int ends[GROUPS]; /* where each group stops: at its lowest failing test, or else at `count` */
    int running;      /* tests */
} Slot;

typedef struct {
    const Batch *batch;
    Language dialects[LANGUAGES]; /* the languages, as this batch runs them */
    Toolchain toolchains[LANGUAGES];

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    Slot *slots;
    Toolchain *to_precompile; /* or NULL */
    int started, concluded, tests_run;
    bool is_called_off; /* the caller has failed, so no more programs are started */
} Board;

static Group group_of(const Slot *slot, int test) {
    return slot->job->submission->exercise->tests[test].group;
}

/* Steps over those that are not worth running. */
static bool can_take_test(Slot *slot) {
    if (slot->stage != TESTING) return false;
    while (slot->next_test < slot->count &&
           slot->next_test >= slot->ends[group_of(slot, slot->next_test)])
        slot->next_test++;
    return slot->next_test < slot->count;
}

static void note_failure(Slot *slot, int test) {
    for (Group group = BASICS; group < GROUPS; group++)
        if (group == group_of(slot, test) || !slot->job->submission->exercise->judges_each_group)
            slot->ends[group] = (int)smaller(slot->ends[group], test);
}

/* The functions from here to `precompile` are called with the lock held, and let go of it while
 * they wait for a run. */

static void conclude(Board *board, Slot *slot) {
    slot->stage = CONCLUDING;
    pthread_mutex_unlock(&board->lock);
    if (slot->job) job_conclude(slot->job, board->batch->finds_counterexamples);
    pthread_mutex_lock(&board->lock);

    slot->stage = CONCLUDED;
    board->concluded++;
    pthread_cond_broadcast(&board->changed);
}

static void compile(Board *board, Slot *slot) {
    const Submission *submission = &board->batch->submissions[slot - board->slots];
    const bool is_wanted = !board->is_called_off;
    slot->stage = COMPILING;
    pthread_mutex_unlock(&board->lock);
    Job *job = is_wanted ? job_new(submission) : NULL;
    const bool has_compiled = job && job_compile(job, board->toolchains);
    pthread_mutex_lock(&board->lock);

    *slot = (Slot){TESTING, job, .count = has_compiled ? submission->exercise->count : 0};
    for (Group group = BASICS; group < GROUPS; group++) slot->ends[group] = slot->count;
    pthread_cond_broadcast(&board->changed);
}

static void run_test(Board *board, Slot *slot) {
    const int index = slot->next_test++;
    slot->running++;
    pthread_mutex_unlock(&board->lock);
    const bool has_passed = job_run_test(slot->job, index);
    pthread_mutex_lock(&board->lock);

    slot->running--;
    board->tests_run++;
    if (!has_passed) note_failure(slot, index);
}

/* The one with the fewest workers, of those that have a test to run. */
static Slot *slot_to_help(Board *board) {
    Slot *best = NULL;
    for (Slot *slot = board->slots; slot < board->slots + board->started; slot++)
        if (can_take_test(slot) && (!best || slot->running < best->running)) best = slot;
    return best;
}

static void work_on(Board *board, Slot *slot) {
    if (slot->stage == WAITING) compile(board, slot);
    while (can_take_test(slot)) run_test(board, slot);
    if (slot->stage == TESTING && slot->running == 0) conclude(board, slot);
}

/* The other workers do not wait for it. */
static void precompile(Board *board) {
    Toolchain *toolchain = board->to_precompile;
    board->to_precompile = NULL;
    pthread_mutex_unlock(&board->lock);
    toolchain_precompile(toolchain);
    pthread_mutex_lock(&board->lock);
}

static void *worker(void *data) {
    Board *board = data;
    const int count = board->batch->count;
    pthread_mutex_lock(&board->lock);
    if (board->to_precompile) precompile(board);
    while (board->concluded < count) {
        Slot *slot = board->started < count ? &board->slots[board->started++] : slot_to_help(board);
        if (slot)
            work_on(board, slot);
        else
            pthread_cond_wait(&board->changed, &board->lock);
    }
    pthread_mutex_unlock(&board->lock);
    return NULL;
}

/* After an interrupt the rest conclude at once, with nothing worth delivering. */
static void deliver(Work *work, const Batch *batch, int index, Job *job) {
    if (interrupt_has_come())
        work_stop(work, WORK_INTERRUPTED);
    else if (!job)
        work_stop(work, WORK_NO_MEMORY);
    else
        batch->take_result(batch->context, index, &job->result);
    job_free(job);
}

static void await_change(Board *board) {
    enum { PROGRESS_NS = 100000000, SECOND_NS = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + PROGRESS_NS) / SECOND_NS;
    until.tv_nsec = (until.tv_nsec + PROGRESS_NS) % SECOND_NS;
    pthread_cond_timedwait(&board->changed, &board->lock, &until);
}

static void deliver_all(Work *work, Board *board) {
    const Batch *batch = board->batch;
    for (int delivered = 0; delivered < batch->count;) {
        pthread_mutex_lock(&board->lock);
        board->is_called_off = !work_ok(work);
        if (board->concluded == delivered) await_change(board);
        int index = 0;
        while (index < batch->count && board->slots[index].stage != CONCLUDED) index++;
        if (index < batch->count) board->slots[index].stage = DELIVERED;
        const int tests_run = board->tests_run;
        pthread_mutex_unlock(&board->lock);

        if (index < batch->count) {
            deliver(work, batch, index, board->slots[index].job);
            delivered++;
        }
        if (batch->show_progress) batch->show_progress(batch->context, delivered, tests_run);
    }
}

/* The first programs are compiled while the cache is still being made, so they gain nothing. */
static Toolchain *worth_precompiling(Board *board) {
    enum { PROGRAMS_TO_BREAK_EVEN = 4 };
    const Batch *batch = board->batch;
    int users[LANGUAGES] = {0};
    for (int i = batch->jobs - 1; i < batch->count; i++) {
        const Language *language = batch->submissions[i].language;
        if (language && source_has_heavy_header(language, batch->submissions[i].source) &&
            ++users[language - languages] > PROGRAMS_TO_BREAK_EVEN)
            return &board->toolchains[language - languages];
    }
    return NULL;
}

static bool has_language(const Batch *batch, const Language *language) {
    for (int i = 0; i < batch->count; i++)
        if (batch->submissions[i].language == language) return true;
    return false;
}

/* Returns how many it has started. A thread on macOS would get a stack of only 512 KiB. */
static int start_workers(Board *board, pthread_t *threads) {
    enum { STACK_BYTES = 8 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    int started = 0;
    while (started < board->batch->jobs &&
           pthread_create(&threads[started], &attributes, worker, board) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

static bool run_workers(Work *work, const Batch *batch, Launcher *launcher) {
    Board board = {batch, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    for (int i = 0; i < LANGUAGES; i++) {
        board.dialects[i] = batch->uses_pypy ? language_with_pypy(languages[i]) : languages[i];
        toolchain_begin(&board.toolchains[i], launcher, &board.dialects[i]);
        if (has_language(batch, &languages[i])) toolchain_find(work, &board.toolchains[i]);
    }
    board.to_precompile = worth_precompiling(&board);
    board.slots = work_alloc_zeroed(work, (size_t)batch->count * sizeof *board.slots);
    pthread_t *threads = work_alloc(work, (size_t)batch->jobs * sizeof *threads);
    if (!work_ok(work)) return false;

    const int started = start_workers(&board, threads);
    if (!started) return work_fail(work, "cannot start a thread");

    deliver_all(work, &board);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    return work_ok(work);
}

static void refuse_all(const Batch *batch, Message cause) {
    const Result refusal = {PROGRAM_JUDGE_ERROR, .hint = cause};
    for (int i = 0; i < batch->count; i++) batch->take_result(batch->context, i, &refusal);
}

static Launcher *open_launcher(Work *work, const Batch *batch) {
    if (batch->open_launcher) return batch->open_launcher(work);
    if (batch->is_unsandboxed) return plain_open(work);
    Launcher *sandbox = sandbox_open(work);
    if (sandbox || !work_forgive(work)) return sandbox;

    const Message cause = work->error;
    if (batch->may_go_unsandboxed(cause.text)) return plain_open(work);
    if (interrupt_has_come())
        work_stop(work, WORK_INTERRUPTED);
    else
        work_fail(work, "%.270s. For your own code, there is --no-sandbox", cause.text);
    return NULL;
}

bool batch_run(Work *work, const Batch *batch) {
    Launcher *launcher = open_launcher(work, batch);
    if (launcher) {
        run_workers(work, batch, launcher);
        launcher->close(launcher);
    } else if (work_forgive(work)) {
        refuse_all(batch, work->error);
    }
    return work_ok(work);
}
