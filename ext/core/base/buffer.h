/* A growing run of bytes.
 *
 * Running out of memory is recorded in the Work, so a writer may check once, at its end. */
#ifndef GRIDPUZZLE_BASE_BUFFER_H
#define GRIDPUZZLE_BASE_BUFFER_H

#include "core/base/array.h"
#include "core/base/span.h"

typedef struct {
    Work *work;      /* owns the memory */
    void *data;      /* NULL until the first write */
    size_t size;     /* bytes written */
    size_t capacity; /* bytes allocated */
} Buffer;

static inline Buffer buffer_new(Work *work) { return (Buffer){work, NULL, 0, 0}; }

/* Whether every write so far has landed, and the work may go on. */
static inline bool buffer_ok(const Buffer *buffer) { return work_ok(buffer->work); }

/* Gives the memory back before the Work ends. */
void buffer_free(Buffer *buffer);

/* For buffer_reserve alone. */
bool buffer_grow(Buffer *buffer, size_t more);

/* Room for `more` bytes at the end, which do not yet count as written. NULL on failure. */
static inline void *buffer_reserve(Buffer *buffer, size_t more) {
    if (buffer->size + more >= buffer->capacity && !buffer_grow(buffer, more)) return NULL;
    return (char *)buffer->data + buffer->size;
}

static inline bool buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    void *end = buffer_reserve(buffer, size);
    if (!end) return false;
    memcpy(end, bytes, size);
    buffer->size += size;
    return true;
}

static inline bool buffer_add_char(Buffer *buffer, char c) { return buffer_add(buffer, &c, 1); }

static inline bool buffer_add_text(Buffer *buffer, const char *text) {
    return buffer_add(buffer, text, strlen(text));
}

bool buffer_repeat(Buffer *buffer, char c, size_t count);
bool buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

static inline Span buffer_span(const Buffer *buffer) {
    return (Span){buffer->data ? buffer->data : "", buffer->size};
}

#endif
