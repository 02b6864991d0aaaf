/* Holds a running program to its limits.
 *
 * A busy machine must change no verdict, so none rests on the wall clock. Time is CPU time. A
 * program that sleeps or is deadlocked uses none, so the watch also counts the looks at which no
 * thread wants to run. One that is only waiting for a core is never counted. */
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "sandbox/supervisor/supervisor.h"

enum {
    TICK_MS = 5,         /* between looks at its time, memory and output */
    TICKS_A_CENSUS = 20, /* between looks at each of its threads, which cost more */
};

typedef struct {
    const Request *request;
    pid_t program;
    int64_t ticks;
    int64_t asleep_ms;
} Watch;

typedef struct {
    bool is_awake;
    int64_t memory_kb;
} Look;

/* `folder` is a process's or a thread's, in /proc. */
static Look look_at(const char *folder) {
    enum { STATE_FIELD = 3, RESIDENT_FIELD = 24 };
    char path[320], text[1024] = "";
    snprintf(path, sizeof path, "%s/stat", folder);
    const int file = open(path, O_RDONLY);
    if (file < 0) return (Look){0};
    const bool is_read = read(file, text, sizeof text - 1) > 0;
    close(file);

    /* The second field is the program's name in brackets, and may hold anything. */
    const char *field = is_read ? strrchr(text, ')') : NULL;
    if (!field) return (Look){0};
    field += strlen(") ");
    const bool is_awake = *field == 'R' || *field == 'D';
    for (int i = STATE_FIELD; i < RESIDENT_FIELD && field; i++) field = strchr(field + 1, ' ');
    return (Look){is_awake, field ? strtol(field, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024) : 0};
}

static Look look_at_process(pid_t program) {
    char folder[32];
    snprintf(folder, sizeof folder, "/proc/%d", program);
    return look_at(folder);
}

/* If the first thread has ended, only the others still tell the memory. */
static Look look_at_threads(pid_t program) {
    char folder[300];
    snprintf(folder, sizeof folder, "/proc/%d/task", program);
    DIR *threads = opendir(folder);
    if (!threads) return (Look){.is_awake = true};

    Look all = {0};
    for (const struct dirent *thread; (thread = readdir(threads));) {
        if (*thread->d_name == '.') continue;
        snprintf(folder, sizeof folder, "/proc/%d/task/%s", program, thread->d_name);
        const Look one = look_at(folder);
        all.is_awake |= one.is_awake;
        if (one.memory_kb > all.memory_kb) all.memory_kb = one.memory_kb;
    }
    closedir(threads);
    return all;
}

static int64_t cpu_us_of(pid_t program) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(program, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
}

static int64_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

/* In a sandbox the root is the scratch disk. One that bwrap has sized never gets past its size. */
static bool has_overfilled_disk(const Request *request) {
    enum { PAGE_ROUNDING = 1 << 16 };
    struct statvfs disk;
    return request->is_sandboxed && statvfs("/", &disk) == 0 &&
           (int64_t)((disk.f_blocks - disk.f_bfree) * disk.f_frsize) >
               request->scratch_bytes + PAGE_ROUNDING;
}

static Ending check_limits(const Request *request, int64_t cpu_us, int64_t memory_kb) {
    if (size_of(OUTPUT_FD) > MOST_OUTPUT) return OVER_OUTPUT;
    if (size_of(ERRORS_FD) > MOST_ERRORS) return OVER_ERRORS;
    if (has_overfilled_disk(request)) return OVER_FILE_SIZE;
    if (memory_kb > request->memory_kb) return OVER_MEMORY;
    return cpu_us > request->cpu_ms * 1000 ? OVER_TIME : ENDED_BY_ITSELF;
}

/* The command has gone, or has been interrupted. */
static bool is_called_off(void) {
    struct pollfd pipe = {REPORT_FD, 0};
    return poll(&pipe, 1, 0) > 0;
}

static bool is_starved(const Watch *watch) {
    return watch->ticks * TICK_MS > 100 * watch->request->cpu_ms + 60000;
}

/* ENDED_BY_ITSELF if it may go on. */
static Ending tick(Watch *watch) {
    const Request *request = watch->request;
    const int64_t most_asleep_ms = 2 * request->cpu_ms + 1000;
    const bool takes_census = ++watch->ticks % TICKS_A_CENSUS == 0;
    const Look look =
        takes_census ? look_at_threads(watch->program) : look_at_process(watch->program);
    if (takes_census && !look.is_awake && !request->starts_processes)
        watch->asleep_ms += TICKS_A_CENSUS * TICK_MS;
    if (watch->asleep_ms > most_asleep_ms) return ASLEEP_TOO_LONG;
    return check_limits(request, cpu_us_of(watch->program), look.memory_kb);
}

/* Leaves it unreaped, so that its number still names its group. */
static bool has_ended(pid_t program) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

void watch(const Request *request, pid_t program, Report *report) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);

    Watch state = {request, program};
    Ending ending = ENDED_BY_ITSELF;
    while (ending == ENDED_BY_ITSELF && !report->has_failed && !has_ended(program)) {
        sigtimedwait(&child_signal, NULL, &(struct timespec){0, TICK_MS * 1000000L});
        ending = tick(&state);
        report->has_failed = is_called_off() || is_starved(&state);
    }

    struct rusage usage = {0};
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    wait4(program, &report->status, 0, &usage);
    report->cpu_us = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    report->memory_kb = usage.ru_maxrss;

    /* It may have passed a limit between the last look and its end. */
    report->ending = ending != ENDED_BY_ITSELF
                         ? ending
                         : check_limits(request, report->cpu_us, report->memory_kb);
    if (report->has_failed) strcpy(report->text, "the machine is too busy to run programs");
}
