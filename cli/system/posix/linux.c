#include <sched.h>

#include "system/machine.h"

const OperatingSystem this_system = LINUX;

int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
