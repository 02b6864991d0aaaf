#include "core/judge/limits.h"

const LimitScale limit_scales[LIMIT_SCALES] = {
    [NATIVE_SCALE] = {"C, C++", .time_factor = 1, .memory_factor = 1},
    [VIRTUAL_MACHINE_SCALE] = {"Java, JavaScript", .time_factor = 2, .extra_seconds = 1,
                               .memory_factor = 2},
    [PYTHON_SCALE] = {"Python 3", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
};

const Limits default_limits = {.cpu_ms = 1000, .memory_kb = 256 << 10};

Limits limits_scaled(const LimitScale *scale, Limits given) {
    return (Limits){given.cpu_ms * scale->time_factor + 1000 * scale->extra_seconds,
                    given.memory_kb * scale->memory_factor};
}
