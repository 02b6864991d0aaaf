#include "core/base/work.h"

#include <string.h>

/* Each allocation from the host is a Block and then its memory. Scratch blocks have a list of their
 * own, with the newest first, so a rewind looks at no other:
 *
 *     work->scratch -> | next | memory ... |
 *                         \-> | next | memory ... |
 */
struct Block {
    Block *next;
    void *padding; /* so that the memory is aligned as well as the host's is */
};

/* AddressSanitizer sees overruns only between separate allocations. */
#ifdef SEPARATE_ALLOCATIONS
enum { LOCAL_ROOM = 1 };
#else
enum { LOCAL_ROOM = WORK_LOCAL_SIZE - WORK_ALIGNMENT };
#endif

bool work_stop(Work *work, WorkStatus status) {
    if (work_ok(work)) work->status = status;
    return false;
}

Message say_list(const Work *work, const char *format, va_list arguments) {
    const Phrase said = phrase_of_list(format, arguments);
    return phrase_in(work->catalog, &said);
}

Message say(const Work *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message said = say_list(work, format, arguments);
    va_end(arguments);
    return said;
}

bool work_fail_with(Work *work, Phrase cause) {
    if (!work_ok(work)) return false;
    work->cause = cause;
    work->error = phrase_in(work->catalog, &cause);
    return work_stop(work, WORK_BAD_INPUT);
}

bool work_fail(Work *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    work_fail_with(work, phrase_of_list(format, arguments));
    va_end(arguments);
    return false;
}

bool work_locate(Work *work, const char *format, ...) {
    if (!work_forgive(work)) return false;
    va_list arguments;
    va_start(arguments, format);
    const Message place = say_list(work, format, arguments);
    va_end(arguments);
    return work_fail(work, "%s: %s", place.text, work->error.text);
}

void work_pass_failure(const Work *from, Work *to) {
    if (from->status == WORK_BAD_INPUT)
        work_fail_with(to, from->cause);
    else if (!work_ok(from))
        work_stop(to, from->status);
}

bool work_forgive(Work *work) {
    if (work->status != WORK_BAD_INPUT) return false;
    work->status = WORK_OK;
    return true;
}

/* One poll for each measure of fuel burnt, since a host may heed only every nth. */
bool work_poll(Work *work) {
    for (; work->fuel <= 0 && work_ok(work); work->fuel += FUEL_BETWEEN_POLLS)
        work->status = work->host->poll(work);
    return work_ok(work);
}

/* The pointer in the list to the block that holds `memory`. */
static Block **link_to(Work *work, const void *memory) {
    Block **link = &work->blocks;
    while (*link + 1 != memory) {
        assert(*link);
        link = &(*link)->next;
    }
    return link;
}

static void drop_block(Work *work, Block **link) {
    Block *block = *link;
    *link = block->next;
    work->host->release(block);
}

/* Resizes the block at `link`, or puts a new one before it. Returns its memory. */
static void *place_block(Work *work, Block **link, bool is_new, size_t size) {
    Block *block = work->host->resize(is_new ? NULL : *link, sizeof *block + size);
    if (!block) {
        work_stop(work, WORK_NO_MEMORY);
        return NULL;
    }

    if (is_new) block->next = *link;
    *link = block;
    return block + 1;
}

void *work_resize(Work *work, void *memory, size_t size) {
    return place_block(work, memory ? link_to(work, memory) : &work->blocks, !memory, size);
}

void work_free(Work *work, void *memory) {
    if (memory) drop_block(work, link_to(work, memory));
}

/* The bytes to add to `offset` to make it a multiple of the alignment. */
static size_t padding_after(uintptr_t offset) { return -offset % WORK_ALIGNMENT; }

static void *align(char *memory) { return memory + padding_after((uintptr_t)memory); }

void *work_alloc(Work *work, size_t size) {
    /* What fits comes from the Work's own bytes. */
    const size_t used = work->mark.local_used;
    if (used + size < LOCAL_ROOM) {
        work->mark.local_used += size + padding_after(size);
        return align(work->local + used);
    }

    /* Anything else gets a block. */
    char *memory = place_block(work, &work->scratch, true, size + WORK_ALIGNMENT - 1);
    if (!memory) return NULL;
    work->mark.blocks++;
    return align(memory);
}

void *work_alloc_zeroed(Work *work, size_t size) {
    enum { SLICE = 1 << 20 }; /* fresh pages are slow to touch, so poll on the way */
    char *memory = work_alloc(work, size);
    for (size_t done = 0; memory && done < size; done += SLICE) {
        const int64_t slice = smaller(SLICE, (int64_t)(size - done));
        memset(memory + done, 0, (size_t)slice);
        if (!work_spend(work, slice / 16)) return NULL;
    }
    return memory;
}

void work_rewind(Work *work, Mark mark) {
    for (; work->mark.blocks > mark.blocks; work->mark.blocks--) drop_block(work, &work->scratch);
    work->mark.local_used = mark.local_used;
}

void work_end(Work *work) {
    work_rewind(work, (Mark){0, 0});
    while (work->blocks) drop_block(work, &work->blocks);
}
