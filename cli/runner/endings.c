/* How a run has really ended, where its runtime hides that. */
#include "runner/language.h"

/* A runtime that runs out of something ends as for any other error, and only its words tell why. */
static bool fails_with(const Run *run, const char *words) {
    const bool has_failed =
        run->ending == CRASHED || (run->ending == ENDED_BY_ITSELF && run->status);
    return words && has_failed &&
           (span_holds(run->first_errors, words) || span_holds(run->last_errors, words));
}

enum { RUNTIME_MIB = 50 }; /* about what Java or Node takes beside its heap */

/* A runtime whose heap is full spends its time on collecting, long before it gives up. Garbage
 * alone fills a third of the heap. */
static bool has_full_heap(const Language *language, Limits limits, const Run *run) {
    const int64_t heap_mib = heap_mib_for(limits);
    return language->has_heap && run->ending == OVER_TIME &&
           run->memory_kb / 1024 >= RUNTIME_MIB + heap_mib * 4 / 5;
}

/* The watch sees only the first thread's stack. But what a full heap cannot explain is stack. */
static bool has_full_stack(const Language *language, Limits limits, const Run *run) {
    return language->has_only_heap && run->ending == OVER_MEMORY &&
           run->memory_kb / 1024 > heap_mib_for(limits) + 2 * RUNTIME_MIB;
}

void name_ending(const Language *language, Limits limits, Run *run) {
    if (fails_with(run, language->out_of_memory) || has_full_heap(language, limits, run)) {
        run->ending = OVER_MEMORY;
        run->crash = message_format("%s", language->has_heap ? "its heap is full" : "");
    } else if (fails_with(run, language->out_of_stack)) {
        run->ending = CRASHED;
        run->crash = message_format(STACK_OVERFLOW);
    } else if (has_full_stack(language, limits, run)) {
        run->crash = message_format(STACK_OVERFLOW);
    }
}
