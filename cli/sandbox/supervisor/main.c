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
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "launcher/watch.h"
#include "sandbox/supervisor/folder.h"
#include "sandbox/supervisor/obeying.h"

/* The root is the scratch disk. One that bwrap has sized never gets past its size. */
static bool has_overfilled_disk(const Request *request) {
    enum { PAGE_ROUNDING = 1 << 16 };
    struct statvfs disk;
    return statvfs("/", &disk) == 0 && (int64_t)((disk.f_blocks - disk.f_bfree) * disk.f_frsize) >
                                           request->scratch_bytes + PAGE_ROUNDING;
}

/* The command has gone, or has been interrupted. */
static bool is_called_off(void) {
    struct pollfd pipe = {REPORT_FD, 0};
    return poll(&pipe, 1, 0) > 0;
}

/* Returns its failure. A blocked SIGCHLD ends each wait as soon as the program ends. */
static Phrase run_and_watch(const Request *request, char **command, Run *run) {
    const Launch launch = {
        .command = command,
        .folder = ".",
        .streams = {INPUT_FD, OUTPUT_FD, ERRORS_FD},
        .limits = request->limits,
        .file_bytes = request->scratch_bytes + MOST_ERRORS,
        .starts_processes = request->starts_processes,
        .confine = filter_obey,
        .context = &request->filter,
    };
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);

    Watch watch;
    if (!watch_begin(&watch, &launch)) return watch.failure;
    do {
        sigtimedwait(&child_signal, NULL, &(struct timespec){0, TICK_MS * 1000000L});
        if (has_overfilled_disk(request)) watch.ending = OVER_FILE_SIZE;
    } while (watch_goes_on(&watch) && !is_called_off());
    watch_end(&watch, run);
    return watch.failure;
}

static void supervise(const Request *request, char **command, Report *report) {
    report->failure = folder_unpack()
                          ? run_and_watch(request, command, &report->run)
                          : phrase("cannot write the program's files: %s", strerror(errno));
    if (*report->failure.format.text) return;

    folder_note_input_read(&report->run);
    if (request->keeps_products && run_succeeded(&report->run) && !folder_pack())
        report->failure = phrase("cannot keep what the compiler made: %s", strerror(errno));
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
    volunteer_for_the_oom_killer();

    Request request;
    if (argc < 2 || !keep_own_files() ||
        pread(REQUEST_FD, &request, sizeof request, 0) != sizeof request)
        return 1;

    Report report = {0};
    supervise(&request, argv + 1, &report);
    return write(REPORT_FD, &report, sizeof report) == sizeof report ? 0 : 1;
}
