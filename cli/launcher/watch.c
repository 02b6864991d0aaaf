#include "launcher/watch.h"

#include <sys/stat.h>
#include <time.h>

enum { CENSUS_MS = 100 }; /* between looks at each of its threads */

static int64_t clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

static Ending check_limits(const Watch *watch) {
    const Launch *launch = watch->launch;
    if (size_of(launch->streams[OUTPUT_STREAM]) > MOST_OUTPUT) return OVER_OUTPUT;
    if (size_of(launch->streams[ERROR_STREAM]) > MOST_ERRORS) return OVER_ERRORS;
    if (watch->most.memory_kb > launch->limits.memory_kb) return OVER_MEMORY;
    if (watch->most.cpu_us > launch->limits.cpu_ms * 1000) return OVER_TIME;
    return watch->asleep_ms > 2 * launch->limits.cpu_ms + 1000 ? ASLEEP_TOO_LONG : ENDED_BY_ITSELF;
}

static void note_use(Watch *watch, int64_t cpu_us, int64_t memory_kb) {
    watch->most.cpu_us = larger(watch->most.cpu_us, cpu_us);
    watch->most.memory_kb = larger(watch->most.memory_kb, memory_kb);
    if (watch->ending == ENDED_BY_ITSELF) watch->ending = check_limits(watch);
}

static bool is_starved(const Watch *watch) {
    return watch->watched_ms > 100 * watch->launch->limits.cpu_ms + 60000;
}

bool watch_begin(Watch *watch, const Launch *launch) {
    *watch = (Watch){launch, .clock_ms = clock_ms()};
    Message cause;
    if (process_start(launch, &watch->process, &cause)) return true;
    watch->failure = phrase("cannot start the program: %s", cause.text);
    return false;
}

/* A long gap means that the watch itself was stopped, as on a laptop that was shut. */
static void count_time(Watch *watch) {
    enum { LONGEST_GAP_MS = 20 };
    const int64_t now = clock_ms(), gap = smaller(now - watch->clock_ms, LONGEST_GAP_MS);
    watch->clock_ms = now;
    watch->watched_ms += gap;
    watch->since_census_ms += gap;
}

bool watch_goes_on(Watch *watch) {
    if (process_has_ended(&watch->process)) return false;
    count_time(watch);
    const bool is_census = watch->since_census_ms >= CENSUS_MS;
    const Look look = process_look(&watch->process, is_census);

    if (is_census && !look.is_awake && !watch->launch->starts_processes)
        watch->asleep_ms += watch->since_census_ms;
    if (is_census) watch->since_census_ms = 0;
    watch->most.stack_kb = larger(watch->most.stack_kb, look.stack_kb);
    note_use(watch, look.cpu_us, look.memory_kb);
    return watch->ending == ENDED_BY_ITSELF && !is_starved(watch);
}

bool watch_end(Watch *watch, Run *run) {
    /* It may have passed a limit between the last look and its end. */
    process_end(&watch->process, run);
    if (watch->ending == OVER_TIME)
        watch->ending = ENDED_BY_ITSELF; /* memory may be known only now */
    note_use(watch, run->cpu_us, run->memory_kb);

    run->cpu_us = watch->most.cpu_us;
    run->memory_kb = watch->most.memory_kb;
    run->asleep_ms = watch->asleep_ms;
    if (watch->ending != ENDED_BY_ITSELF) run->ending = watch->ending;
    run->is_of_stack = 2 * watch->most.stack_kb > watch->launch->limits.memory_kb;
    if (is_starved(watch)) watch->failure = phrase("the machine is too busy to run programs");
    return !is_starved(watch);
}
