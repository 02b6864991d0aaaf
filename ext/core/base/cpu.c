#include "core/base/cpu.h"

Cpu cpu_detect(void) {
#ifdef HAVE_AVX2_KERNELS
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return CPU_AVX2;
#endif
    return CPU_PORTABLE;
}

const char *cpu_name(Cpu cpu) { return cpu == CPU_AVX2 ? "avx2" : "portable"; }
