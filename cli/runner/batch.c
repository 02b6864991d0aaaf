/* Each worker keeps to one program while others are waiting, and runs its tests in order, so no run
 * is wasted. Once none is waiting, idle workers run the next tests of those that are left. The
 * lowest test that fails decides, so who ran what changes no verdict.
 *
 * A file that may only serve another is HELD after its tests, until all of its party have had
 * theirs. One that is then CHOSEN gets its verdict, which is TOLD before the experiments on it
 * begin. */
#include <time.h>

#include "launcher/plain.h"
#include "runner/job.h"
#include "sandbox/sandbox.h"
#include "system/system.h"

typedef enum { WAITING, BUSY, TESTING, HELD, CHOSEN, DECIDED, TOLD, CONCLUDED, DELIVERED } Stage;

typedef struct {
    Stage stage;
    int next_test;
    int count;        /* of its tests; 0 if it has not compiled */
    int ends[GROUPS]; /* where each group stops: at its lowest failing test, or else at `count` */
    int running;      /* tests */

    int leader;         /* the index of the first of its party */
    int unassessed;     /* of a leader: how many of its party have yet to get a standing */
    bool is_chosen;     /* to get a result */
    const char *reason; /* why not, if that is worth telling */
} Slot;

typedef struct {
    const Batch *batch;
    const Catalog *catalog;
    Language dialects[LANGUAGES]; /* the languages, as this batch runs them */
    Toolchain toolchains[LANGUAGES];

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    Slot *slots;
    Job **jobs;               /* by slot; each is emptied once it is delivered */
    Toolchain *to_precompile; /* or NULL */
    int started, concluded, tests_run;
    bool is_called_off; /* the caller has failed, so no more programs are started */
} Board;

static Group group_of(const Board *board, const Slot *slot, int test) {
    return board->batch->submissions[slot - board->slots].exercise->tests[test].group;
}

/* Steps over those that are not worth running. */
static bool can_take_test(const Board *board, Slot *slot) {
    if (slot->stage != TESTING) return false;
    while (slot->next_test < slot->count &&
           slot->next_test >= slot->ends[group_of(board, slot, slot->next_test)])
        slot->next_test++;
    return slot->next_test < slot->count;
}

static void move_on(Board *board, Slot *slot, Stage stage) {
    slot->stage = stage;
    board->concluded += stage == CONCLUDED;
    pthread_cond_broadcast(&board->changed);
}

static void start_tests(Board *board, Slot *slot, const Job *job) {
    move_on(board, slot, TESTING);
    slot->next_test = 0;
    slot->count = job && job_can_be_tested(job) ? job->submission->exercise->count : 0;
    for (Group group = BASICS; group < GROUPS; group++) slot->ends[group] = slot->count;
}

static void choose_from_party(Board *board, int leader) {
    const Party party = board->batch->submissions[leader].party;
    bool is_whole = true; /* or else the batch has failed, and nothing will be delivered */
    for (int i = leader; i < leader + party.count; i++) is_whole &= board->jobs[i] != NULL;

    for (int i = 0; i < party.count; i++) {
        Slot *slot = &board->slots[leader + i];
        if (slot->stage != HELD) continue;
        slot->is_chosen = is_whole && party_reports(board->jobs + leader, party, i, &slot->reason);
        move_on(board, slot, slot->is_chosen ? CHOSEN : CONCLUDED);
    }
}

/* The functions from here to `precompile` are called with the lock held, and let go of it while
 * they wait for a run. */

/* A file with no `main` is compiled only if it is to get a verdict. */
static void compile(Board *board, Slot *slot) {
    const int index = (int)(slot - board->slots);
    const Submission *submission = &board->batch->submissions[index];
    Job *job = board->jobs[index];
    const bool is_wanted = !board->is_called_off;
    slot->stage = BUSY;
    pthread_mutex_unlock(&board->lock);
    if (!job && is_wanted) job = job_new(submission, board->catalog);
    if (job && (!submission->lacks_main || slot->is_chosen)) job_compile(job, board->toolchains);
    pthread_mutex_lock(&board->lock);

    board->jobs[index] = job;
    start_tests(board, slot, job);
}

static void run_test(Board *board, Slot *slot) {
    Job *job = board->jobs[slot - board->slots];
    const int test = slot->next_test++;
    slot->running++;
    pthread_mutex_unlock(&board->lock);
    const bool has_passed = job_run_test(job, test);
    pthread_mutex_lock(&board->lock);

    slot->running--;
    board->tests_run++;
    for (Group group = BASICS; group < GROUPS && !has_passed; group++)
        if (group == group_of(board, slot, test) || !job->submission->exercise->judges_each_group)
            slot->ends[group] = (int)smaller(slot->ends[group], test);
}

static void end_tests(Board *board, Slot *slot) {
    Job *job = board->jobs[slot - board->slots];
    const Party party = board->batch->submissions[slot->leader].party;
    slot->stage = BUSY;
    pthread_mutex_unlock(&board->lock);
    const bool has_new_way = job && job_concede(job);
    if (job && !has_new_way && !slot->is_chosen) job_assess(job, party.count == 1);
    pthread_mutex_lock(&board->lock);
    if (has_new_way) {
        start_tests(board, slot, job);
        return;
    }

    const bool was_assessed = slot->is_chosen;
    slot->is_chosen |= job && !party.is_one_persons && job->standing.answers;
    slot->stage = slot->is_chosen ? CHOSEN : HELD;
    if (!was_assessed && --board->slots[slot->leader].unassessed == 0)
        choose_from_party(board, slot->leader);
}

static void conclude(Board *board, Slot *slot) {
    Job *job = board->jobs[slot - board->slots];
    const bool is_told = slot->stage == TOLD;
    slot->stage = BUSY;
    pthread_mutex_unlock(&board->lock);
    if (is_told) job_explain(job);
    const bool has_more = !is_told && job_decide(job, board->batch->finds_counterexamples);
    pthread_mutex_lock(&board->lock);
    move_on(board, slot, has_more ? DECIDED : CONCLUDED);
}

static void work_on(Board *board, Slot *slot) {
    const Job *job = board->jobs[slot - board->slots];
    if (slot->stage == WAITING || (slot->stage == CHOSEN && !job->program && work_ok(&job->work)))
        compile(board, slot);
    while (slot->stage == TESTING && (can_take_test(board, slot) || slot->running == 0))
        (can_take_test(board, slot) ? run_test : end_tests)(board, slot);
    job = board->jobs[slot - board->slots];
    if ((slot->stage == CHOSEN || slot->stage == TOLD) && (job->program || !work_ok(&job->work)))
        conclude(board, slot);
}

/* One that can be concluded comes first, then a new one, and then the one with the fewest workers
 * of those that have a test to run. */
static Slot *next_slot(Board *board) {
    Slot *best = NULL;
    for (Slot *slot = board->slots; slot < board->slots + board->started; slot++) {
        if (slot->stage == CHOSEN || slot->stage == TOLD) return slot;
        if (can_take_test(board, slot) && (!best || slot->running < best->running)) best = slot;
    }
    return board->started < board->batch->count ? &board->slots[board->started++] : best;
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
        Slot *slot = next_slot(board);
        if (slot)
            work_on(board, slot);
        else
            pthread_cond_wait(&board->changed, &board->lock);
    }
    pthread_mutex_unlock(&board->lock);
    return NULL;
}

/* After an interrupt the rest conclude at once, with nothing worth delivering. */
static void deliver(Work *work, const Board *board, int index) {
    const Batch *batch = board->batch;
    const Slot *slot = &board->slots[index];
    if (interrupt_has_come())
        work_stop(work, WORK_INTERRUPTED);
    else if (!board->jobs[index])
        work_stop(work, WORK_NO_MEMORY);
    else if (slot->is_chosen)
        batch->take_result(batch->context, index, &board->jobs[index]->judge.result);
    else if (batch->pass_over)
        batch->pass_over(batch->context, index, slot->reason);
}

static void await_change(Board *board) {
    enum { PROGRESS_NS = 100000000, SECOND_NS = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + PROGRESS_NS) / SECOND_NS;
    until.tv_nsec = (until.tv_nsec + PROGRESS_NS) % SECOND_NS;
    pthread_cond_timedwait(&board->changed, &board->lock, &until);
}

/* One with a verdict or a result to hand over. NULL if none has. */
static Slot *find_ready(Board *board) {
    for (Slot *slot = board->slots; slot < board->slots + board->started; slot++)
        if (slot->stage == DECIDED || slot->stage == CONCLUDED) return slot;
    return NULL;
}

static void deliver_all(Work *work, Board *board) {
    const Batch *batch = board->batch;
    for (int delivered = 0; delivered < batch->count;) {
        pthread_mutex_lock(&board->lock);
        board->is_called_off = !work_ok(work);
        if (!find_ready(board)) await_change(board);
        Slot *slot = find_ready(board);
        const int index = slot ? (int)(slot - board->slots) : 0, tests_run = board->tests_run;
        const bool is_whole = slot && slot->stage == CONCLUDED;
        if (slot && !is_whole && batch->take_verdict && !interrupt_has_come())
            batch->take_verdict(batch->context, index, &board->jobs[index]->judge.result);
        if (slot) move_on(board, slot, is_whole ? DELIVERED : TOLD);
        pthread_mutex_unlock(&board->lock);

        if (is_whole) {
            deliver(work, board, index);
            job_empty(board->jobs[index]);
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
        const Candidate *candidate = &batch->submissions[i].candidate;
        const Language *language = candidate->language;
        if (language && source_has_heavy_header(language, candidate->file.bytes) &&
            ++users[language - languages] > PROGRAMS_TO_BREAK_EVEN)
            return &board->toolchains[language - languages];
    }
    return NULL;
}

static bool has_language(const Batch *batch, const Language *language) {
    for (int i = 0; i < batch->count; i++)
        if (batch->submissions[i].candidate.language == language) return true;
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
    Board board = {batch, work->catalog, .lock = PTHREAD_MUTEX_INITIALIZER,
                   .changed = PTHREAD_COND_INITIALIZER};
    for (int i = 0; i < LANGUAGES; i++) {
        board.dialects[i] = batch->uses_pypy ? language_with_pypy(languages[i]) : languages[i];
        toolchain_begin(&board.toolchains[i], launcher, &board.dialects[i]);
        if (has_language(batch, &languages[i])) toolchain_find(work, &board.toolchains[i]);
    }
    board.to_precompile = worth_precompiling(&board);
    board.slots = work_alloc_zeroed(work, (size_t)batch->count * sizeof *board.slots);
    pthread_t *threads = work_alloc(work, (size_t)batch->jobs * sizeof *threads);
    board.jobs = work_alloc_zeroed(work, (size_t)batch->count * sizeof(Job *));
    if (!work_ok(work)) return false;
    for (int i = 0, leader = 0; i < batch->count; i++) {
        if (batch->submissions[i].party.count) leader = i;
        board.slots[i] = (Slot){.leader = leader, .unassessed = batch->submissions[i].party.count};
    }

    const int started = start_workers(&board, threads);
    if (!started) return work_fail(work, "cannot start a thread");

    deliver_all(work, &board);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < batch->count; i++) free(board.jobs[i]);
    return work_ok(work);
}

static void refuse_all(const Batch *batch, Work *work) {
    const Result refusal = result_new(work, PROGRAM_JUDGE_ERROR, work->cause);
    bool is_one_persons = false;
    for (int i = 0; i < batch->count; i++) {
        const Party party = batch->submissions[i].party;
        if (party.count) is_one_persons = party.is_one_persons;
        if (party.count || !is_one_persons)
            batch->take_result(batch->context, i, &refusal);
        else if (batch->pass_over)
            batch->pass_over(batch->context, i, NULL);
    }
}

static Launcher *open_launcher(Work *work, const Batch *batch) {
    if (batch->open_launcher) return batch->open_launcher(work);
    if (batch->is_unsandboxed) return plain_open(work);
    Launcher *sandbox = sandbox_open(work);
    if (sandbox || !work_forgive(work)) return sandbox;

    const Message cause = work->error;
    if (batch->may_go_unsandboxed(work, cause.text)) return plain_open(work);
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
        refuse_all(batch, work);
    }
    return work_ok(work);
}
