/* The supervisor of one run: `supervisor PROGRAM ARGUMENT...`, with the descriptors of protocol.h.
 *
 * It is process 1 of the sandbox. It unpacks the files, starts the program under its limits,
 * watches it, and reports. When it exits, the kernel kills whatever is left in the sandbox. The
 * program cannot be process 1 itself: that one ignores signals, abort()'s among them.
 *
 * It is a small program of its own, which the command carries inside itself, because a child's peak
 * memory starts from its parent's. */
#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sandbox/supervisor/supervisor.h"

/* A limit that is lower already stays as it is. */
static bool limit(int resource, int64_t most) {
    struct rlimit now;
    if (getrlimit(resource, &now) != 0) return false;
    const rlim_t value = (rlim_t)most < now.rlim_max ? (rlim_t)most : now.rlim_max;
    return setrlimit(resource, &(struct rlimit){value, value}) == 0;
}

static bool set_limits(const Request *request) {
    enum { MOST_FILES = 256 };
    const int64_t memory = request->memory_kb * 1024;

    /* A limit on address space would make a mere reservation fail, so only compilers get one. The
     * limits on time and file size stand behind the watch. */
    return limit(RLIMIT_STACK, memory) && limit(RLIMIT_CORE, 0) &&
           limit(RLIMIT_NOFILE, MOST_FILES) && limit(RLIMIT_CPU, request->cpu_ms / 1000 + 2) &&
           limit(RLIMIT_FSIZE, request->scratch_bytes + MOST_ERRORS) &&
           (!request->starts_processes || limit(RLIMIT_AS, memory)) &&
           (!request->is_sandboxed || limit(RLIMIT_NPROC, MOST_THREADS));
}

static bool filter_system_calls(Request *request) {
    const struct sock_fprog filter = {(unsigned short)request->filter.count, request->filter.steps};
    return !request->is_sandboxed || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                                      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
}

/* Returns only if it fails. */
static void become_program(Request *request, char **command) {
    static char *const environment[] = {"PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8", "HOME=.",
                                        "TMPDIR=.", NULL};
    sigset_t none;
    sigemptyset(&none);
    if (sigprocmask(SIG_SETMASK, &none, NULL) == 0 && setpgid(0, 0) == 0 && set_limits(request) &&
        filter_system_calls(request))
        execve(command[0], command, environment);
}

/* Returns the program's process, or -1 with the cause in errno. */
static pid_t start(Request *request, char **command) {
    int failure[2];
    if (pipe2(failure, O_CLOEXEC) != 0) return -1;
    const pid_t program = fork();
    if (program == 0) {
        become_program(request, command);
        _exit(write(failure[1], &errno, sizeof errno) < 0 ? 2 : 1);
    }

    /* The pipe closes without a word once the program runs. */
    close(failure[1]);
    int cause = errno;
    const bool has_failed = program < 0 || read(failure[0], &cause, sizeof cause) > 0;
    close(failure[0]);
    errno = cause;
    return has_failed ? -1 : program;
}

static void fail(Report *report, const char *what) {
    report->has_failed = true;
    snprintf(report->text, sizeof report->text, "cannot %s: %s", what, strerror(errno));
}

static void run_here(Request *request, char **command, Report *report) {
    if (!folder_unpack(request->is_sandboxed)) {
        fail(report, "write the program's files");
        return;
    }

    const pid_t program = start(request, command);
    if (program < 0) {
        fail(report, "start the program");
        return;
    }

    watch(request, program, report);
    if (report->has_failed) return;
    folder_note_input_read(report);
    if (request->keeps_products && report->status == 0 && !folder_pack())
        fail(report, "keep what the compiler made");
}

/* Without a sandbox there is no folder that goes by itself. */
static void run_in_temporary_folder(Request *request, char **command, Report *report) {
    char path[4096];
    const char *parent = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/gridpuzzle-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    if (!mkdtemp(path)) {
        fail(report, "make a temporary folder");
        return;
    }

    if (chdir(path) == 0)
        run_here(request, command, report);
    else
        fail(report, "enter a temporary folder");
    folder_remove(path);
}

/* If the machine runs out of memory, it should lose a program and nothing else. */
static void volunteer_for_the_oom_killer(void) {
    FILE *score = fopen("/proc/self/oom_score_adj", "w");
    if (!score) return;
    fputs("1000", score);
    fclose(score);
}

/* The program runs as the same user. Were this process dumpable, it could write the report. */
static bool keep_own_files(void) {
    for (int file = REPORT_FD; file < FDS; file++)
        if (fcntl(file, F_SETFD, FD_CLOEXEC) != 0) return false;
    return prctl(PR_SET_DUMPABLE, 0) == 0;
}

int main(int argc, char **argv) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    volunteer_for_the_oom_killer();

    Request request;
    if (argc < 2 || !keep_own_files() ||
        pread(REQUEST_FD, &request, sizeof request, 0) != sizeof request)
        return 1;

    Report report = {0};
    if (request.is_sandboxed)
        run_here(&request, argv + 1, &report);
    else
        run_in_temporary_folder(&request, argv + 1, &report);
    return write(REPORT_FD, &report, sizeof report) == sizeof report ? 0 : 1;
}
