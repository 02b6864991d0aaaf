#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/text.h"
#include "sandbox/filter.h"
#include "sandbox/mounts.h"
#include "system/installing.h"
#include "system/interrupt.h"
#include "system/programs.h"

static const unsigned char supervisor_bytes[] = {
#include "supervisor.inc"
};

enum { SCRATCH_FOR_A_RUN = 16 << 20, SCRATCH_FOR_PRODUCTS = 256 << 20 };

/* A launch's own descriptors, by the number that the supervisor knows each as. */
typedef struct {
    int files[FDS];
    bool is_borrowed[FDS];
    int report; /* our end of the pipe */
} Launch;

static void borrow_or_make(Work *work, Launch *launch, int number, int file) {
    launch->is_borrowed[number] = file != NO_FILE;
    launch->files[number] = file != NO_FILE ? file : memory_file_new(work, span_of(""));
}

static bool open_files(Work *work, const Sandbox *sandbox, const Order *order,
                       const Request *request, Launch *launch) {
    int ends[2] = {NO_FILE, NO_FILE};
    if (pipe2(ends, O_CLOEXEC) != 0) fail_with_errno(work, "make a pipe");
    *launch = (Launch){.report = ends[0]};
    launch->files[REPORT_FD] = ends[1];
    launch->files[INPUT_FD] = memory_file_new(work, order->input);
    launch->files[REQUEST_FD] =
        memory_file_new(work, (Span){(const char *)request, sizeof *request});

    borrow_or_make(work, launch, OUTPUT_FD, NO_FILE);
    borrow_or_make(work, launch, ERRORS_FD, NO_FILE);
    borrow_or_make(work, launch, CACHE_FD, order->cache);
    borrow_or_make(work, launch, FILES_FD, order->files);
    borrow_or_make(work, launch, PRODUCTS_FD, order->products);
    borrow_or_make(work, launch, SUPERVISOR_FD, sandbox->supervisor);

    /* A program may open /dev/stdout anew, and mix that with its own stream. */
    fcntl(launch->files[OUTPUT_FD], F_SETFL, O_APPEND);
    fcntl(launch->files[ERRORS_FD], F_SETFL, O_APPEND);
    return work_ok(work) && memory_file_seal(work, launch->files[INPUT_FD]) &&
           (launch->is_borrowed[CACHE_FD] || memory_file_seal(work, launch->files[CACHE_FD]));
}

static void close_files(Launch *launch) {
    for (int number = 0; number < FDS; number++)
        if (!launch->is_borrowed[number]) file_close(&launch->files[number]);
    file_close(&launch->report);
}

/* The limit on threads does not bind root, even inside a user namespace. */
static bool give_up_root(void) {
    enum { NOBODY = 65534 };
    return geteuid() != 0 ||
           (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

/* In the new process, which may call only what is safe in a signal handler. */
static _Noreturn void execute(const Sandbox *sandbox, Launch *launch, char *const *words) {
    /* In a session of its own it has no terminal, and Ctrl-C reaches only us. */
    setsid();
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);

    /* Move them all out of the way first, since one may have another's number. */
    for (int number = 0; number < FDS; number++)
        launch->files[number] = fcntl(launch->files[number], F_DUPFD, FDS);
    for (int number = 0; number < FDS; number++)
        if (dup2(launch->files[number], number) < 0) _exit(1);
    closefrom(FDS);

    const char *failure = "cannot start its first program";
    if (sandbox->is_off)
        execv(words[0], words);
    else if (give_up_root())
        execve(words[0], words, (char *const[]){NULL}); /* /proc/1 must hold no environment */
    else
        failure = "cannot give up root's rights";
    _exit(write(ERRORS_FD, failure, strlen(failure)) < 0 ? 2 : 1);
}

/* False if none came. If it is interrupted, closing the pipe calls the run off. */
static bool await_report(Work *work, Launch *launch, Report *report) {
    file_close(&launch->files[REPORT_FD]);
    if (!interrupt_allows_read(launch->report)) return work_stop(work, WORK_INTERRUPTED);
    return read(launch->report, report, sizeof *report) == sizeof *report;
}

static void read_streams(Work *work, const Launch *launch, Run *run) {
    const int errors = launch->files[ERRORS_FD];
    run->output = memory_file_read(work, launch->files[OUTPUT_FD], 0, MOST_OUTPUT);
    run->first_errors = memory_file_read(work, errors, 0, ERRORS_KEPT);
    run->last_errors = memory_file_read(
        work, errors, larger(0, memory_file_size(errors) - ERRORS_KEPT), ERRORS_KEPT);
}

static Run run_from_report(const Report *report) {
    Run run = {report->ending, WEXITSTATUS(report->status), .cpu_us = report->cpu_us,
               .memory_kb = report->memory_kb, .file_read = message_format("%s", report->text)};
    if (run.ending == ENDED_BY_ITSELF && WIFSIGNALED(report->status)) {
        run.status = WTERMSIG(report->status);
        run.ending = run.status == SIGXFSZ ? OVER_FILE_SIZE : CRASHED;
        run.crash =
            message_format("it is killed by signal %d (%s)", run.status, strsignal(run.status));
    }
    return run;
}

static void launch_and_wait(Work *work, const Sandbox *sandbox, Launch *launch, char *const *words,
                            Run *run) {
    const pid_t child = fork();
    if (child == 0) execute(sandbox, launch, words);
    if (child < 0) {
        fail_with_errno(work, "start a process");
        return;
    }

    Report report = {0};
    const bool has_report = await_report(work, launch, &report);
    sandbox->leaving->processes[sandbox->leaving->count++ % MOST_LEAVING] = child;

    *run = run_from_report(&report);
    read_streams(work, launch, run);
    Span complaint = run->first_errors;
    if (!has_report)
        work_fail(work, "the sandbox failed: %s",
                  text_shown(text_take_line(work, &complaint)).text);
    else if (report.has_failed)
        work_fail(work, "%s", report.text);
}

static void add_bwrap(Buffer *words, const Sandbox *sandbox, const Order *order,
                      const char *scratch_bytes) {
    /* The root is the scratch disk, so the one size bounds all that can be written. */
    words_add(words, WORDS(sandbox->bwrap, "--unshare-all", "--unshare-user", "--hostname", "judge",
                           "--as-pid-1"));
    if (sandbox->sizes_disk) words_add(words, WORDS("--size", scratch_bytes));
    words_add(words, WORDS("--tmpfs", "/"));
    buffer_add(words, sandbox->mounts.data, sandbox->mounts.size);
    mounts_show_only(words, order->tool);
    words_add(words, WORDS("--"));
}

bool sandbox_run(Work *work, const Sandbox *sandbox, const Order *order, Run *run) {
    if (interrupt_has_come()) return work_stop(work, WORK_INTERRUPTED);
    const bool keeps_products = order->products != NO_FILE;
    const Request request = {
        .is_sandboxed = !sandbox->is_off,
        .keeps_products = keeps_products,
        .starts_processes = order->starts_processes,
        .cpu_ms = order->limits.cpu_ms,
        .memory_kb = order->limits.memory_kb,
        .scratch_bytes = keeps_products ? SCRATCH_FOR_PRODUCTS
                                        : SCRATCH_FOR_A_RUN + memory_file_size(order->files),
        .filter = sandbox->filters[order->starts_processes],
    };

    const Message scratch_bytes = message_format("%" PRId64, request.scratch_bytes);
    const Message supervisor = message_format("/proc/self/fd/%d", SUPERVISOR_FD);
    const char *const end = NULL;
    Buffer words = buffer_new(work);
    if (!sandbox->is_off) add_bwrap(&words, sandbox, order, scratch_bytes.text);
    words_add(&words, WORDS(supervisor.text));
    words_add(&words, (const char *const *)order->command);
    buffer_add(&words, &end, sizeof end);

    Launch launch;
    if (open_files(work, sandbox, order, &request, &launch))
        launch_and_wait(work, sandbox, &launch, words.data, run);
    close_files(&launch);
    buffer_free(&words);
    return work_ok(work);
}

static bool try_a_run(Work *work, const Sandbox *sandbox) {
    enum { CPU_MS = 1000, MEMORY_KB = 64 << 10 };
    char *const command[] = {"/bin/true", NULL};
    const Order order = {command, NO_FILE, NO_FILE, NO_FILE, span_of(""), {CPU_MS, MEMORY_KB}};
    Run run = {0};
    return sandbox_run(work, sandbox, &order, &run) &&
           (run_succeeded(&run) ||
            work_fail(work, "the sandbox failed: it cannot run %s", command[0]));
}

static bool try_each_bwrap(Work *work, Sandbox *sandbox) {
    sandbox->sizes_disk = true;
    if (try_a_run(work, sandbox)) return true;
    sandbox->sizes_disk = false;
    return work_forgive(work) && try_a_run(work, sandbox);
}

bool sandbox_open(Work *work, bool is_off, Sandbox *sandbox) {
    *sandbox =
        (Sandbox){work_alloc_zeroed(work, sizeof(Leaving)), is_off, .mounts = buffer_new(work)};
    sandbox->supervisor =
        memory_program_new(work, (Span){(const char *)supervisor_bytes, sizeof supervisor_bytes});
    if (!work_ok(work) || !memory_file_seal(work, sandbox->supervisor)) return false;

    /* No run waits for its process, so the kernel must reap them. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL, .sa_flags = SA_NOCLDWAIT}, NULL);
    if (is_off) return try_a_run(work, sandbox);

    sandbox->bwrap = find_program(work, "bwrap");
    if (!sandbox->bwrap)
        return work_fail(
            work, "there is no sandbox, since bwrap is not on PATH; to get it: %s",
            install_command(work, (Packages){"bubblewrap", "bubblewrap", "bubblewrap"}).text);
    if (mounts_find(&sandbox->mounts) && filter_make(work, false, &sandbox->filters[false]) &&
        filter_make(work, true, &sandbox->filters[true]) && try_each_bwrap(work, sandbox))
        return true;

    if (!work_forgive(work)) return false;
    const Message cause = work->error;
    return work_fail(work,
                     "%.130s; it needs bubblewrap 0.6 or later, and user namespaces, which Ubuntu "
                     "24.04 and Docker restrict: see SANDBOX in `man gridpuzzle`",
                     cause.text);
}

void sandbox_close(Sandbox *sandbox) {
    /* Not for just any child: a shell may have left us one that waits for our output. */
    for (int i = 0; sandbox->leaving && i < MOST_LEAVING; i++)
        if (sandbox->leaving->processes[i]) waitpid(sandbox->leaving->processes[i], NULL, 0);
    file_close(&sandbox->supervisor);
}
