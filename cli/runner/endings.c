/* How a run has really ended, where its runtime hides that. */
#include <sqlite3.h>

#include "runner/language.h"

static bool matches(const char *pattern, const Message *line) {
    return pattern && sqlite3_strglob(pattern, line->text) == 0;
}

/* A runtime that runs out of something ends as for any other error, and only its last report tells
 * which. The same words elsewhere, as in a line of source that it quotes, mean nothing. */
Message last_exception(const Exceptions *exceptions, const Run *run) {
    Message found = {""};
    if (run->ending != CRASHED && (run->ending != ENDED_BY_ITSELF || !run->status)) return found;

    bool is_due = false;
    for (Span rest = run->last_errors; rest.size;) {
        const char *feed = memchr(rest.at, '\n', rest.size);
        Span text = span_between(rest.at, feed ? feed : span_end(rest));
        span_skip(&rest, text.size + (feed != NULL));
        if (text.size && span_end(text)[-1] == '\r') text.size--;

        const Message line = message_format("%.*s", SPAN_ARGUMENTS(text));
        const bool is_outdented = text.size && !is_space(*text.at);
        if (is_outdented && (is_due || matches(exceptions->line, &line))) found = line;
        is_due = matches(exceptions->heading, &line) || (is_due && !is_outdented);
    }
    return found;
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
    const Exceptions *exceptions = &language->exceptions;
    const Message exception = last_exception(exceptions, run);
    if (matches(exceptions->out_of_memory, &exception) || has_full_heap(language, limits, run)) {
        run->ending = OVER_MEMORY;
        run->is_of_heap = language->has_heap;
        run->is_of_stack = false;
    } else if (matches(exceptions->out_of_stack, &exception)) {
        run->ending = CRASHED;
        run->is_of_stack = true;
    } else {
        run->is_of_stack |= has_full_stack(language, limits, run);
    }
}
