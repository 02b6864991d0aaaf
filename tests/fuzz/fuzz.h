/* What the libFuzzer targets share. Each defines fuzz(), which aborts if a property fails. */
#ifndef GRIDPUZZLE_TESTS_FUZZ_H
#define GRIDPUZZLE_TESTS_FUZZ_H

#include "core/base/unicode.h"
#include "support/core.h"

/* `choice` is the input's first byte, and `text` the rest. */
static void fuzz(Work *work, unsigned choice, Span text);

static inline const Puzzle *chosen_puzzle(unsigned choice) {
    return choice % 2 ? &laser_puzzle : &tree_cut_puzzle;
}

/* An error must fit its buffer, and be text that SQLite can show. */
static inline void check_message(const char *message) {
    assert(*message && strlen(message) < MESSAGE_SIZE - 1);
    for (Span rest = span_of(message); rest.size;) assert(utf8_take(&rest) >= ' ');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    Work work;
    work_begin(&work, malloc_host(data[0] & 64 ? CPU_PORTABLE : cpu_detect()));
    fuzz(&work, data[0], (Span){(const char *)data + 1, size - 1});
    if (work_forgive(&work)) check_message(work.error.text);
    assert(work_ok(&work));
    work_end(&work);
    return 0;
}

#endif
