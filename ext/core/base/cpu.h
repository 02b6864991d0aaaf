/* Kernels are compiled once for each CPU level, and one level is chosen at load. */
#ifndef GRIDPUZZLE_BASE_CPU_H
#define GRIDPUZZLE_BASE_CPU_H

typedef enum { CPU_PORTABLE, CPU_AVX2 } Cpu;

/* The highest level that this build holds and this machine runs. */
Cpu cpu_detect(void);
const char *cpu_name(Cpu cpu);

/* Declares every compiled copy of a kernel. */
#define DECLARE_KERNEL(type, name, parameters)                                                     \
    type name##_portable parameters;                                                               \
    type name##_avx2 parameters

/* Names the copy that is being compiled. */
#ifdef COMPILING_FOR_AVX2
#define KERNEL_NAME(name) name##_avx2
#else
#define KERNEL_NAME(name) name##_portable
#endif

/* The copy to call. */
#ifdef HAVE_AVX2_KERNELS
#define KERNEL_FOR(cpu, name) ((cpu) == CPU_AVX2 ? name##_avx2 : name##_portable)
#else
#define KERNEL_FOR(cpu, name) ((void)(cpu), name##_portable)
#endif

#endif
