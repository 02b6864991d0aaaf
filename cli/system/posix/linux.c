#include <dirent.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "system/posix/flavour.h"
#include "system/process.h"
#include "system/system.h"

const OperatingSystem this_system = LINUX;
const char utf8_locale[] = "C.UTF-8";
const int maxrss_for_a_kb = 1;

int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/* Both calls then succeed, and do nothing. This is no sandbox, and a program that is set on it can
 * still get away. */
void forbid_leaving_group(void) {
    static struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setsid, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setpgid, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO),
    };
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(steps), steps});
}

typedef struct {
    char text[2048];
} ProcFile;

/* `folder` is a process's or a thread's, in /proc. Empty if it cannot be read. */
static ProcFile read_proc(const char *folder, const char *name) {
    char path[320];
    ProcFile content = {""};
    snprintf(path, sizeof path, "%s/%s", folder, name);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return content;
    if (read(file, content.text, sizeof content.text - 1) < 0) *content.text = '\0';
    close(file);
    return content;
}

static int64_t stack_kb_of(const char *folder) {
    const ProcFile status = read_proc(folder, "status");
    const char *line = strstr(status.text, "\nVmStk:");
    return line ? strtol(line + strlen("\nVmStk:"), NULL, 10) : 0;
}

static Look look_at(const char *folder) {
    enum { STATE_FIELD = 3, RESIDENT_FIELD = 24 };
    const ProcFile stat = read_proc(folder, "stat");

    /* The second field is the program's name in brackets, and may hold anything. */
    const char *field = strrchr(stat.text, ')');
    if (!field) return (Look){0};
    field += strlen(") ");
    const bool is_awake = *field == 'R' || *field == 'D';
    for (int i = STATE_FIELD; i < RESIDENT_FIELD && field; i++) field = strchr(field + 1, ' ');
    const int64_t pages = field ? strtol(field, NULL, 10) : 0;
    return (Look){.memory_kb = pages * (sysconf(_SC_PAGESIZE) / 1024), .is_awake = is_awake};
}

static Look look_at_process(pid_t program) {
    char folder[32];
    snprintf(folder, sizeof folder, "/proc/%d", program);
    Look look = look_at(folder);
    look.stack_kb = stack_kb_of(folder);
    return look;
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

Look process_look(Process *process, bool is_census) {
    const pid_t program = (pid_t)process->id;
    Look look = is_census ? look_at_threads(program) : look_at_process(program);
    look.cpu_us = cpu_us_of(program);
    return look;
}
