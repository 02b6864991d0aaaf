#include "core/base/buffer.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

enum { FIRST_CAPACITY = 960 };

void buffer_free(Buffer *buffer) {
    work_free(buffer->work, buffer->data);
    *buffer = buffer_new(buffer->work);
}

bool buffer_grow(Buffer *buffer, size_t more) {
    const size_t capacity = buffer->size + buffer->size / 2 + more + FIRST_CAPACITY;
    void *data = work_ok(buffer->work) ? work_resize(buffer->work, buffer->data, capacity) : NULL;
    if (!data) return false;

    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

bool array_grow(AnyArray *array, size_t size, int more) {
    const int64_t room = (int64_t)array->count * 3 / 2 + more + FIRST_CAPACITY / (int)size + 1;
    if (room > INT_MAX || (uint64_t)room > SIZE_MAX / 2 / size)
        return work_stop(array->work, WORK_NO_MEMORY);
    void *each =
        work_ok(array->work) ? work_resize(array->work, array->each, (size_t)room * size) : NULL;
    if (!each) return false;
    array->each = each;
    array->room = (int)room;
    return true;
}

bool buffer_repeat(Buffer *buffer, char c, size_t count) {
    char *end = buffer_reserve(buffer, count);
    if (!end) return false;
    memset(end, c, count);
    buffer->size += count;
    return true;
}

bool buffer_printf(Buffer *buffer, const char *format, ...) {
    /* Try in the room that there is. If that is too little, the try tells how much is needed. */
    enum { FIRST_GUESS = 64 };
    for (size_t room = FIRST_GUESS;;) {
        char *end = buffer_reserve(buffer, room);
        if (!end) return false;
        room = buffer->capacity - buffer->size;

        va_list arguments;
        va_start(arguments, format);
        const size_t size = (size_t)vsnprintf(end, room, format, arguments);
        va_end(arguments);

        if (size < room) {
            buffer->size += size;
            return true;
        }
        room = size + 1;
    }
}
