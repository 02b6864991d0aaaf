/* The limits of a run, and how much more the slower languages get. */
#ifndef GRIDPUZZLE_JUDGE_LIMITS_H
#define GRIDPUZZLE_JUDGE_LIMITS_H

#include "core/base/common.h"

typedef struct {
    int64_t cpu_ms;
    int64_t memory_kb;
} Limits;

/* A language's limits are those given, times a factor. Its time gets some seconds more. */
typedef struct {
    const char *languages; /* as a learner reads them */
    int time_factor, extra_seconds, memory_factor;
} LimitScale;

enum { NATIVE_SCALE, VIRTUAL_MACHINE_SCALE, PYTHON_SCALE, LIMIT_SCALES };

extern const LimitScale limit_scales[LIMIT_SCALES];
extern const Limits default_limits;

Limits limits_scaled(const LimitScale *scale, Limits given);

#endif
