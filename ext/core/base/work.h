/* One call's memory, its first failure, and its "should I stop?".
 *
 * A function that takes a Work and fails records why in it, and returns false or NULL. Memory
 * belongs to the Work and goes when it ends, so a failure needs no cleaning up on its way out.
 *
 * Scratch memory is an arena. Note `work->mark`, allocate, and rewind to the mark to give back all
 * that came after it. Buffers grow and are freed one by one, and a rewind leaves them alone. */
#ifndef GRIDPUZZLE_BASE_WORK_H
#define GRIDPUZZLE_BASE_WORK_H

#include "core/base/cpu.h"
#include "core/base/message.h"

typedef enum { WORK_OK, WORK_BAD_INPUT, WORK_NO_MEMORY, WORK_INTERRUPTED } WorkStatus;

enum { WORK_ALIGNMENT = 32, WORK_LOCAL_SIZE = 16384 };

typedef struct Work Work;
typedef struct Block Block;

/* What the program around us provides. */
typedef struct {
    void *(*resize)(void *memory, size_t size); /* as realloc */
    void (*release)(void *memory);              /* as free */
    WorkStatus (*poll)(Work *work);             /* WORK_OK to go on */
    Cpu cpu;                                    /* whose kernels to run */
} Host;

/* Takes its memory from malloc, and never interrupts. */
const Host *malloc_host(Cpu cpu);

/* A moment in the life of the scratch memory. */
typedef struct {
    size_t local_used; /* bytes taken from Work.local */
    size_t blocks;     /* scratch blocks taken from the host */
} Mark;

struct Work {
    const Host *host;
    WorkStatus status;           /* the first failure */
    int64_t fuel;                /* effort left until the next poll */
    Block *blocks, *scratch;     /* the memory taken from the host: resizable, and not */
    Mark mark;                   /* how much scratch memory is in use */
    const Catalog *catalog;      /* of the language that its reader speaks; at first, English */
    Phrase cause;                /* of WORK_BAD_INPUT */
    Message error;               /* the same, in that language */
    char local[WORK_LOCAL_SIZE]; /* spares contest-size grids any allocation */
};

/* Effort is counted in rough nanoseconds. A short call never polls. */
enum { FUEL_AT_FIRST = 1000000, FUEL_BETWEEN_POLLS = 20000 };

static inline void work_begin(Work *work, const Host *host) {
    work->host = host;
    work->status = WORK_OK;
    work->catalog = NULL;
    work->fuel = FUEL_AT_FIRST;
    work->blocks = work->scratch = NULL;
    work->mark = (Mark){0, 0};
}

/* Frees all memory. */
void work_end(Work *work);

static inline bool work_ok(const Work *work) { return work->status == WORK_OK; }

/* These give words in the reader's language. */
Message say(const Work *work, const char *format, ...) PRINTF_LIKE(2);
Message say_list(const Work *work, const char *format, va_list arguments);
static inline const char *in_words(const Work *work, const char *english) {
    return translated(work->catalog, english);
}

/* Records a failure other than bad input. Returns false. */
bool work_stop(Work *work, WorkStatus status);

/* Records bad input. Returns false. */
bool work_fail(Work *work, const char *format, ...) PRINTF_LIKE(2);
bool work_fail_with(Work *work, Phrase cause);

/* Puts a place in front of the recorded bad input, if that is the failure. Returns false. */
bool work_locate(Work *work, const char *format, ...) PRINTF_LIKE(2);

/* Records the failure of `from`, if it has one, in `to`. */
void work_pass_failure(const Work *from, Work *to);

/* If the failure is bad input, forgets it and returns true. `error` still tells the cause. */
bool work_forgive(Work *work);

/* Asks the host whether to go on. For work_spend alone. */
bool work_poll(Work *work);

/* Accounts for effort. False when the work must stop. */
static inline bool work_spend(Work *work, int64_t effort) {
    return (work->fuel -= effort) > 0 || work_poll(work);
}

/* Scratch memory, aligned for vectors. It lasts until work_rewind to an earlier mark. */
void *work_alloc(Work *work, size_t size);
void *work_alloc_zeroed(Work *work, size_t size);
void work_rewind(Work *work, Mark mark);

/* As realloc and free, for memory that work_rewind leaves alone. */
void *work_resize(Work *work, void *memory, size_t size);
void work_free(Work *work, void *memory);

#endif
