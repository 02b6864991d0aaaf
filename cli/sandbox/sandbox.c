#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/text.h"
#include "sandbox/parts.h"
#include "system/disk.h"
#include "system/system.h"

static const unsigned char supervisor_bytes[] = {
#include "supervisor.inc"
};

/* A sandbox takes a millisecond or two to fall apart after its report, and no run waits for that.
 * Its process is reaped this many runs later. */
enum { MOST_LEAVING = 16 };

typedef struct {
    Launcher launcher;
    int supervisor; /* its executable, in memory */
    int cache;
    bool sizes_disk;   /* whether bwrap can, as from 0.7 on; if not, the watch alone bounds it */
    Strings mounts;    /* the arguments of bwrap that every run has */
    Filter filters[2]; /* by whether processes may be started */

    atomic_uint runs;
    atomic_int leaving[MOST_LEAVING]; /* a ring of the processes of the runs that ended last */
} Sandbox;

/* One run's own descriptors, by the number that the supervisor knows each as. */
typedef struct {
    int files[FDS];
    int report; /* our end of the pipe */
} Channels;

static bool needs_cache(const Order *order) {
    for (int i = 0; i < order->files.count; i++)
        if (order->files.each[i].kind == LINK_TO_CACHE) return true;
    return order->fills_cache;
}

static int duplicate(Work *work, int file) {
    const int copy = fcntl(file, F_DUPFD_CLOEXEC, 0);
    if (copy < 0) fail_with_errno(work, "open a file in memory");
    return copy;
}

static bool open_channels(Work *work, const Sandbox *sandbox, const Order *order,
                          Channels *channels) {
    int ends[2] = {NO_FILE, NO_FILE};
    if (pipe2(ends, O_CLOEXEC) != 0) fail_with_errno(work, "make a pipe");
    const Span nothing = span_of("");
    int *files = channels->files;
    channels->report = ends[0];
    files[REPORT_FD] = ends[1];
    files[INPUT_FD] = memory_file_new(work, order->input);
    files[OUTPUT_FD] = memory_file_new(work, nothing);
    files[ERRORS_FD] = memory_file_new(work, nothing);
    files[REQUEST_FD] = memory_file_new(work, nothing);
    files[FILES_FD] = bundle_new(work, &order->files);
    files[PRODUCTS_FD] = memory_file_new(work, nothing);
    files[SUPERVISOR_FD] = duplicate(work, sandbox->supervisor);
    files[CACHE_FD] =
        needs_cache(order) ? duplicate(work, sandbox->cache) : memory_file_new(work, nothing);

    /* A program may open /dev/stdout anew, and mix that with its own stream. */
    fcntl(files[OUTPUT_FD], F_SETFL, O_APPEND);
    fcntl(files[ERRORS_FD], F_SETFL, O_APPEND);
    return work_ok(work) && memory_file_seal(work, files[INPUT_FD]) &&
           (order->fills_cache || memory_file_seal(work, files[CACHE_FD]));
}

static void close_channels(Channels *channels) {
    for (int number = 0; number < FDS; number++) file_close(&channels->files[number]);
    file_close(&channels->report);
}

/* The limit on threads does not bind root, even inside a user namespace. */
static bool give_up_root(void) {
    enum { NOBODY = 65534 };
    return geteuid() != 0 ||
           (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

/* In the new process, which may call only what is safe in a signal handler. */
static _Noreturn void execute(int files[FDS], char *const *words) {
    /* In a session of its own it has no terminal, and Ctrl-C reaches only us. */
    setsid();
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);

    /* Move them all out of the way first, since one may have another's number. */
    for (int number = 0; number < FDS; number++) files[number] = fcntl(files[number], F_DUPFD, FDS);
    for (int number = 0; number < FDS; number++)
        if (dup2(files[number], number) < 0) _exit(1);
    closefrom(FDS);

    const char *failure = "cannot start its first program";
    if (give_up_root())
        execve(words[0], words, (char *const[]){NULL}); /* /proc/1 must hold no environment */
    else
        failure = "cannot give up root's rights";
    _exit(write(ERRORS_FD, failure, strlen(failure)) < 0 ? 2 : 1);
}

/* False if none came. If it is interrupted, closing the pipe calls the run off. */
static bool await_report(Work *work, Channels *channels, Report *report) {
    file_close(&channels->files[REPORT_FD]);
    if (!interrupt_allows_read(channels->report)) work_stop(work, WORK_INTERRUPTED);
    const bool has_report =
        work_ok(work) && read(channels->report, report, sizeof *report) == sizeof *report;
    file_close(&channels->report);
    return has_report;
}

/* Not just any child is waited for: a shell may have left us one that waits for our output. */
static void reap_later(Sandbox *sandbox, pid_t process) {
    const pid_t oldest =
        atomic_exchange(&sandbox->leaving[sandbox->runs++ % MOST_LEAVING], process);
    if (oldest) waitpid(oldest, NULL, 0);
}

static bool launch_and_wait(Work *work, Sandbox *sandbox, Channels *channels, char *const *words,
                            Run *run) {
    const pid_t child = fork();
    if (child == 0) execute(channels->files, words);
    if (child < 0) return fail_with_errno(work, "start a process");

    Report report = {0};
    const bool has_report = await_report(work, channels, &report);
    reap_later(sandbox, child);

    *run = report.run;
    if (!read_streams(work, channels->files[OUTPUT_FD], channels->files[ERRORS_FD], run))
        return false;
    if (!has_report)
        return work_fail(work, "the sandbox failed: %s",
                         text_shown(text_take_line(work, &run->first_errors)).text);
    return !*report.failure.format.text || work_fail_with(work, report.failure);
}

/* Appends the whole command, and the NULL that ends it. */
static bool add_bwrap(Strings *words, const Sandbox *sandbox, const Order *order,
                      const char *scratch_bytes) {
    /* The root is the scratch disk, so the one size bounds all that can be written. */
    words_add(words, ARGUMENTS(sandbox->launcher.sandbox, "--unshare-all", "--unshare-user",
                               "--hostname", "judge", "--as-pid-1"));
    if (sandbox->sizes_disk) words_add(words, ARGUMENTS("--size", scratch_bytes));
    words_add(words, ARGUMENTS("--tmpfs", "/"));
    ARRAY_ADD_ALL(words, sandbox->mounts.each, sandbox->mounts.count);
    mounts_show_only(words, order->tool);

    words_add(words, ARGUMENTS("--", SUPERVISOR_PATH));
    words_add(words, (const char *const *)order->command);
    return ARRAY_ADD(words, NULL) && work_ok(words->work);
}

static void run_through(Work *work, Sandbox *sandbox, Channels *channels, const Order *order,
                        Run *run) {
    const int64_t own_files = memory_file_size(channels->files[FILES_FD]);
    const Request request = {
        .keeps_products = order->products != NULL,
        .starts_processes = order->starts_processes,
        .limits = order->limits,
        .scratch_bytes = order->is_compiler ? SCRATCH_FOR_PRODUCTS : SCRATCH_FOR_A_RUN + own_files,
        .filter = sandbox->filters[order->starts_processes],
    };
    memory_file_add(work, channels->files[REQUEST_FD],
                    (Span){(const char *)&request, sizeof request});

    const Message scratch_bytes = message_format("%" PRId64, request.scratch_bytes);
    Strings words = {.work = work};
    if (add_bwrap(&words, sandbox, order, scratch_bytes.text) &&
        launch_and_wait(work, sandbox, channels, (char **)words.each, run) && order->products)
        bundle_read(work, channels->files[PRODUCTS_FD], order->products);
    ARRAY_FREE(&words);
}

static bool sandbox_run(Work *work, Launcher *launcher, const Order *order, Run *run) {
    if (interrupt_has_come()) return work_stop(work, WORK_INTERRUPTED);
    Sandbox *sandbox = (Sandbox *)launcher;
    Channels channels;
    if (open_channels(work, sandbox, order, &channels))
        run_through(work, sandbox, &channels, order, run);
    close_channels(&channels);
    return work_ok(work);
}

static void sandbox_close(Launcher *launcher) {
    Sandbox *sandbox = (Sandbox *)launcher;
    for (int i = 0; i < MOST_LEAVING; i++) reap_later(sandbox, 0);
    file_close(&sandbox->supervisor);
    file_close(&sandbox->cache);
}

static bool try_a_run(Work *work, Sandbox *sandbox) {
    enum { CPU_MS = 1000, MEMORY_KB = 64 << 10 };
    char *const command[] = {"/bin/true", NULL};
    const Order order = {command, .input = span_of(""), {CPU_MS, MEMORY_KB}};
    Run run = {0};
    return sandbox_run(work, &sandbox->launcher, &order, &run) &&
           (run_succeeded(&run) ||
            work_fail(work, "the sandbox failed: it cannot run %s", command[0]));
}

static bool try_each_bwrap(Work *work, Sandbox *sandbox) {
    sandbox->sizes_disk = true;
    if (try_a_run(work, sandbox)) return true;
    sandbox->sizes_disk = false;
    return work_forgive(work) && try_a_run(work, sandbox);
}

static bool prepare(Work *work, Sandbox *sandbox) {
    sandbox->cache = memory_file_new(work, span_of(""));
    sandbox->supervisor =
        memory_program_new(work, (Span){(const char *)supervisor_bytes, sizeof supervisor_bytes});
    return work_ok(work) && memory_file_seal(work, sandbox->supervisor) &&
           mounts_find(&sandbox->mounts) && filter_make(work, false, &sandbox->filters[false]) &&
           filter_make(work, true, &sandbox->filters[true]);
}

Launcher *sandbox_open(Work *work) {
    const char *bwrap = find_program(work, "bwrap");
    if (!bwrap)
        work_fail(work, "there is no sandbox, since bwrap is not on PATH; to get it: %s",
                  install_command(work, (Packages){"bubblewrap", "bubblewrap", "bubblewrap"}).text);
    Sandbox *sandbox = work_alloc(work, sizeof *sandbox);
    if (!work_ok(work)) return NULL;

    *sandbox =
        (Sandbox){{sandbox_run, sandbox_close, bwrap, CACHE_PATH, is_always_shown, geteuid() == 0},
                  .mounts.work = work};
    if (prepare(work, sandbox) && try_each_bwrap(work, sandbox)) return &sandbox->launcher;

    sandbox_close(&sandbox->launcher);
    if (!work_forgive(work)) return NULL;
    const Message cause = work->error;
    work_fail(work,
              "%.130s; it needs bubblewrap 0.6 or later, and user namespaces, which Ubuntu "
              "24.04 and Docker restrict: see docs/troubleshooting.md",
              cause.text);
    return NULL;
}
