#include "gradebook/import/csv/encoding.h"

#ifdef HAVE_ICONV_OPEN
#include <errno.h>
#include <iconv.h>

enum { SLICE = 1 << 16 }; /* bytes converted at a time */

/* Converts a slice of the input, or with no input writes what the converter has held back. False
 * if the input is not in the encoding, or if memory runs out. */
static bool convert_slice(iconv_t converter, char **from, size_t *left, Buffer *out) {
    size_t room = SLICE;
    char *to = buffer_reserve(out, room);
    if (!to) return false;
    const bool is_stuck = iconv(converter, from, left, &to, &room) == (size_t)-1 && errno != E2BIG;
    out->size += SLICE - room;
    return !is_stuck;
}

Conversion convert_to_utf8(const char *encoding, Span text, Buffer *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return UNKNOWN_ENCODING;

    char *from = (char *)text.at;
    size_t left = text.size;
    bool is_sound = true;
    while (left && is_sound && work_spend(out->work, 4 * (int64_t)SLICE))
        is_sound = convert_slice(converter, &from, &left, out);

    /* CP1258 holds back each letter, in case an accent follows. */
    is_sound = is_sound && convert_slice(converter, NULL, NULL, out);
    iconv_close(converter);
    return is_sound ? CONVERTED : NOT_IN_ENCODING;
}
#else
Conversion convert_to_utf8(const char *encoding, Span text, Buffer *out) {
    (void)encoding, (void)text, (void)out;
    return UNKNOWN_ENCODING;
}
#endif
