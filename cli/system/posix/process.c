/* None of Linux's own calls, so that the tests on Linux run the code that a Mac does. */
#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "system/posix/flavour.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

/* A limit that is lower already stays as it is. */
static bool limit(int resource, int64_t most) {
    struct rlimit now;
    if (getrlimit(resource, &now) != 0) return false;
    const rlim_t value = (rlim_t)most < now.rlim_max ? (rlim_t)most : now.rlim_max;
    return setrlimit(resource, &(struct rlimit){value, value}) == 0;
}

static bool set_limits(const Launch *launch) {
    enum { MOST_FILES = 256 };

    /* macOS may refuse these two. A limit on address space would make a mere reservation fail, so
     * only compilers get one. */
    limit(RLIMIT_STACK, launch->limits.memory_kb * 1024);
    if (launch->starts_processes) limit(RLIMIT_AS, launch->limits.memory_kb * 1024);

    return limit(RLIMIT_CORE, 0) && limit(RLIMIT_NOFILE, MOST_FILES) &&
           limit(RLIMIT_CPU, launch->limits.cpu_ms / 1000 + 2) &&
           limit(RLIMIT_FSIZE, launch->file_bytes);
}

/* In the new process, which may call only what is safe in a signal handler. Returns only if it
 * fails. */
static void become_program(const Launch *launch, char *const *environment) {
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    for (int stream = 0; stream < STREAMS; stream++)
        if (dup2(launch->streams[stream], stream) < 0) return;

    /* In a session of its own it has no terminal, and its number names its group. */
    if (setsid() < 0) return;
    if (!launch->confine) forbid_leaving_group();
    if (sigprocmask(SIG_SETMASK, &none, NULL) == 0 && chdir(launch->folder) == 0 &&
        set_limits(launch) && (!launch->confine || launch->confine(launch->context)))
        execve(launch->command[0], launch->command, environment);
}

/* Returns the process, or -1 with the cause in errno. */
static pid_t start(const Launch *launch, char *const *environment) {
    int failure[2];
    if (pipe(failure) != 0) return -1;
    fcntl(failure[0], F_SETFD, FD_CLOEXEC);
    fcntl(failure[1], F_SETFD, FD_CLOEXEC);
    const pid_t program = fork();
    if (program == 0) {
        become_program(launch, environment);
        _exit(write(failure[1], &errno, sizeof errno) < 0 ? 2 : 1);
    }

    /* The pipe closes without a word once the program runs. */
    int cause = errno;
    close(failure[1]);
    const bool has_failed = program < 0 || read(failure[0], &cause, sizeof cause) > 0;
    close(failure[0]);
    if (has_failed && program > 0) waitpid(program, NULL, 0);
    errno = cause;
    return has_failed ? -1 : program;
}

bool process_start(const Launch *launch, Process *process, Message *failure) {
    Message locale = message_format("LC_ALL=%s", utf8_locale);
    char *const environment[] = {"PATH=/usr/bin:/bin", locale.text, "HOME=.", "TMPDIR=.", NULL};

    /* One at a time, or a program might inherit another's pipe and hold it open. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    *process = (Process){start(launch, launch->keeps_environment ? environ : environment)};
    if (process->id < 0) *failure = message_format("%s", strerror(errno));
    pthread_mutex_unlock(&lock);
    return process->id > 0;
}

/* Leaves it unreaped, so that its number still names its group. */
bool process_has_ended(const Process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

/* POSIX has no wait for one child that can time out. */
void process_await(const Process *process, int ms) {
    for (; ms > 0 && !process_has_ended(process); ms--)
        nanosleep(&(struct timespec){0, 1000000}, NULL);
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

/* A child's peak starts from its parent's size. So it tells nothing of the child unless it is past
 * the parent's own, or is slight anyway. */
static int64_t peak_kb(const struct rusage *child) {
    enum { SLIGHT_KB = 4096 };
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    const int64_t peak = child->ru_maxrss / maxrss_for_a_kb;
    return child->ru_maxrss > own.ru_maxrss || peak < SLIGHT_KB ? peak : 0;
}

void process_end(Process *process, Run *run) {
    const pid_t program = (pid_t)process->id;
    struct rusage usage = {0};
    int status = 0;
    kill(-program, SIGKILL);
    wait4(program, &status, 0, &usage);

    *run = (Run){ENDED_BY_ITSELF, WEXITSTATUS(status), .memory_kb = peak_kb(&usage),
                 .cpu_us = microseconds(usage.ru_utime) + microseconds(usage.ru_stime)};
    if (!WIFSIGNALED(status)) return;
    run->status = WTERMSIG(status);
    run->ending = run->status == SIGXFSZ ? OVER_FILE_SIZE : CRASHED;
    run->crash = phrase("it is killed by signal %d (%s)", run->status, strsignal(run->status));
}
