/* A growing array of one type.
 *
 *     ARRAY_OF(Place) places = {.work = work};
 *     ARRAY_ADD(&places, start);
 *     FOR_EACH (const Place, place, &places) visit(place);
 *
 * As with a Buffer, its memory belongs to the Work, which also records if that runs out. An array
 * that is passed to a function needs a typedef. */
#ifndef GRIDPUZZLE_BASE_ARRAY_H
#define GRIDPUZZLE_BASE_ARRAY_H

#include <stdlib.h>
#include <string.h>

#include "core/base/work.h"

/* How the functions below see every array. */
typedef struct {
    Work *work;
    void *each;
    int count, room;
} AnyArray;

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): these take types, and an
 * item may be a pointer */
#define ARRAY_OF(type)                                                                             \
    union {                                                                                        \
        struct {                                                                                   \
            Work *work;                                                                            \
            type *each; /* NULL until the first is added */                                        \
            int count, room;                                                                       \
        };                                                                                         \
        AnyArray any;                                                                              \
    }

/* These two are false if memory runs out. */
#define ARRAY_ADD(array, ...) ARRAY_ADD_ALL(array, ((__typeof__(*(array)->each)[]){__VA_ARGS__}), 1)
#define ARRAY_ADD_ALL(array, items, count)                                                         \
    array_add(&(array)->any, sizeof *(array)->each, (const __typeof__(*(array)->each) *){items},   \
              count)

/* Room for `more` at the end, which are not yet counted. NULL on failure. */
#define ARRAY_RESERVE(array, more) array_reserve(&(array)->any, sizeof *(array)->each, more)

#define ARRAY_SORT(array, compare) array_sort(&(array)->any, sizeof *(array)->each, compare)

/* Gives the memory back before the Work ends. */
#define ARRAY_FREE(array) array_free(&(array)->any)

/* A loop with a pointer to each. The array must not grow meanwhile. */
#define FOR_EACH(type, item, array)                                                                \
    for (type *item = (array)->each; item && item < (array)->each + (array)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* The rest is for those macros. */

bool array_grow(AnyArray *array, size_t size, int more);

static inline void *array_reserve(AnyArray *array, size_t size, int more) {
    if (more >= array->room - array->count && !array_grow(array, size, more)) return NULL;
    return (char *)array->each + (size_t)array->count * size;
}

static inline bool array_add(AnyArray *array, size_t size, const void *items, int count) {
    void *end = array_reserve(array, size, count);
    if (end && count) memcpy(end, items, (size_t)count * size);
    if (end) array->count += count;
    return end;
}

static inline void array_sort(AnyArray *array, size_t size,
                              int (*compare)(const void *, const void *)) {
    if (array->count) qsort(array->each, (size_t)array->count, size, compare);
}

static inline void array_free(AnyArray *array) {
    work_free(array->work, array->each);
    *array = (AnyArray){array->work};
}

#endif
