/* Small helpers that every layer uses. */
#ifndef GRIDPUZZLE_BASE_COMMON_H
#define GRIDPUZZLE_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* For a function whose constant arguments must be folded into each caller. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For the few branches in hot loops that the compiler lays out badly. */
#define LIKELY(condition) __builtin_expect(condition, true)
#define UNLIKELY(condition) __builtin_expect(condition, false)

/* MinGW's own printf follows C99, as the Windows one does not. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#endif

static inline int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int divide_up(int total, int part) { return (total + part - 1) / part; }

#endif
