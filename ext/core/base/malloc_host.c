/* The Host of a program that runs the core without SQLite. */
#include <stdlib.h>

#include "core/base/work.h"

static WorkStatus go_on(Work *work) { return work->status; }

const Host *malloc_host(Cpu cpu) {
    static const Host hosts[] = {
        [CPU_PORTABLE] = {realloc, free, go_on, CPU_PORTABLE},
        [CPU_AVX2] = {realloc, free, go_on, CPU_AVX2},
    };
    assert(cpu <= cpu_detect());
    return &hosts[cpu];
}
