#include <libproc.h>
#include <sys/sysctl.h>
#include <unistd.h>

#include "system/posix/flavour.h"
#include "system/process.h"
#include "system/system.h"

const OperatingSystem this_system = MACOS;
const char utf8_locale[] = "en_US.UTF-8";
const int maxrss_for_a_kb = 1024;

void forbid_leaving_group(void) {}

int count_cores(void) { return (int)larger(1, sysconf(_SC_NPROCESSORS_ONLN)); }

/* The kernel counts in its own ticks. Under Rosetta, mach_timebase_info tells of others. */
static int64_t microseconds(uint64_t ticks) {
    uint64_t ticks_a_second = 0;
    sysctlbyname("hw.tbfrequency", &ticks_a_second, &(size_t){sizeof ticks_a_second}, NULL, 0);
    return ticks_a_second ? (int64_t)(1e6 * (double)ticks / (double)ticks_a_second) : 0;
}

Look process_look(Process *process, bool is_census) {
    (void)is_census;
    struct proc_taskinfo task;
    if (proc_pidinfo((int)process->id, PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task)
        return (Look){.is_awake = true};

    /* A thread that waits for a core counts as running. */
    return (Look){microseconds(task.pti_total_user + task.pti_total_system),
                  (int64_t)(task.pti_resident_size / 1024), task.pti_numrunning > 0};
}
