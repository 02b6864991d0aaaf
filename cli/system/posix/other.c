/* POSIX tells only the CPU time of a running process. So its memory is judged when it ends. */
#include <time.h>
#include <unistd.h>

#include "system/posix/flavour.h"
#include "system/process.h"
#include "system/system.h"

const OperatingSystem this_system = OTHER_POSIX;
const char utf8_locale[] = "C.UTF-8";
const int maxrss_for_a_kb = 1;

void forbid_leaving_group(void) {}

int count_cores(void) { return (int)larger(1, sysconf(_SC_NPROCESSORS_ONLN)); }

Look process_look(Process *process, bool is_census) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid((pid_t)process->id, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return (Look){.is_awake = true};

    const int64_t cpu_us = (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
    return (Look){cpu_us, .is_awake = is_census && process_has_worked(process, cpu_us)};
}
