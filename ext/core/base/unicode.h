/* UTF-8 and UTF-16. */
#ifndef GRIDPUZZLE_BASE_UNICODE_H
#define GRIDPUZZLE_BASE_UNICODE_H

#include "core/base/buffer.h"

enum { NOT_UTF8 = -1, REPLACEMENT_CHARACTER = 0xFFFD };

/* The byte order mark. */
#define UTF8_MARK "\xEF\xBB\xBF"

/* Takes one character from a span that is not empty. A stray byte is taken as NOT_UTF8. */
int32_t utf8_take(Span *text);

/* Appends a character. Half of a surrogate pair becomes REPLACEMENT_CHARACTER. */
bool utf8_add(Buffer *out, int32_t c);

/* The text as UTF-8, without a byte order mark. A mark of UTF-16 has it converted; broken UTF-16
 * becomes REPLACEMENT_CHARACTER. Other bytes pass unchecked. */
bool unicode_decode(Work *work, Span *text);

/* Whether it is sound UTF-8, with no NUL. */
static inline bool utf8_is_text(Span text) {
    while (text.size)
        if (utf8_take(&text) <= 0) return false;
    return true;
}

#endif
