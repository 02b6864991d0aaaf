/* Errors, hints and captions: short texts of a fixed size, which need no allocation. */
#ifndef GRIDPUZZLE_BASE_MESSAGE_H
#define GRIDPUZZLE_BASE_MESSAGE_H

#include <stdarg.h>

#include "core/base/common.h"

enum { MESSAGE_SIZE = 320 };

typedef struct {
    char text[MESSAGE_SIZE];
} Message;

/* As printf. Text that does not fit is cut between two characters. */
Message message_format(const char *format, ...) PRINTF_LIKE(1);
Message message_vformat(const char *format, va_list arguments);

/* A count as the manual writes it: 16,777,216. */
Message with_commas(int64_t count);

/* The ending of a counted noun: "1 row", "2 rows". */
static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

#endif
