#include "core/base/unicode.h"

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_ASTRAL = 0x10000,
    LAST_CHARACTER = 0x10FFFF,
    TAIL_TAG = 0x80, /* 10xxxxxx */
    TAIL_BITS = 6,
    TAIL_MASK = (1 << TAIL_BITS) - 1,
};

/* A character is a lead byte and up to three tails:
 *
 *     0xxxxxxx
 *     110xxxxx 10xxxxxx
 *     1110xxxx 10xxxxxx 10xxxxxx
 *     11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
 *
 * By the number of tails: the tag of the lead byte, and the lowest character. */
static const uint8_t lead_tag[] = {0x00, 0xC0, 0xE0, 0xF0};
static const int32_t lowest[] = {0, 0x80, 0x800, FIRST_ASTRAL};

static bool is_surrogate(int32_t unit, int32_t half) {
    return unit >> SURROGATE_BITS == half >> SURROGATE_BITS;
}

static bool is_character(int32_t c) {
    return c <= LAST_CHARACTER && !is_surrogate(c, HIGH_SURROGATE) &&
           !is_surrogate(c, LOW_SURROGATE);
}

int32_t utf8_take(Span *text) {
    const uint8_t *bytes = (const uint8_t *)text->at;
    span_skip(text, 1);
    if (bytes[0] < TAIL_TAG) return bytes[0];

    size_t tails = 3;
    while (bytes[0] < lead_tag[tails]) tails--;
    if (tails == 0 || tails > text->size) return NOT_UTF8;

    int32_t c = bytes[0] - lead_tag[tails];
    for (size_t i = 1; i <= tails; i++) {
        if ((bytes[i] & ~TAIL_MASK) != TAIL_TAG) return NOT_UTF8;
        c = c << TAIL_BITS | (bytes[i] & TAIL_MASK);
    }

    /* A character has one spelling, its shortest. */
    if (c < lowest[tails] || !is_character(c)) return NOT_UTF8;
    span_skip(text, tails);
    return c;
}

static char *utf8_put(char *out, int32_t c) {
    int tails = 3;
    while (c < lowest[tails]) tails--;
    *out++ = (char)(lead_tag[tails] | c >> (TAIL_BITS * tails));
    while (tails--) *out++ = (char)(TAIL_TAG | (c >> (TAIL_BITS * tails) & TAIL_MASK));
    return out;
}

bool utf8_add(Buffer *out, int32_t c) {
    char bytes[4];
    const char *end = utf8_put(bytes, is_character(c) ? c : REPLACEMENT_CHARACTER);
    return buffer_add(out, bytes, (size_t)(end - bytes));
}

static int32_t utf16_unit(Span text, bool big_endian) {
    return (uint8_t)text.at[!big_endian] << 8 | (uint8_t)text.at[big_endian];
}

static int32_t utf16_take(Span *text, bool big_endian) {
    if (text->size == 1) {
        span_skip(text, 1);
        return REPLACEMENT_CHARACTER;
    }

    const int32_t first = utf16_unit(*text, big_endian);
    span_skip(text, 2);
    if (is_character(first)) return first;

    /* Half of a pair, which needs its other half. */
    const int32_t second = text->size >= 2 ? utf16_unit(*text, big_endian) : 0;
    if (!is_surrogate(first, HIGH_SURROGATE) || !is_surrogate(second, LOW_SURROGATE))
        return REPLACEMENT_CHARACTER;
    span_skip(text, 2);
    return FIRST_ASTRAL + ((first - HIGH_SURROGATE) << SURROGATE_BITS) + (second - LOW_SURROGATE);
}

bool unicode_decode(Work *work, Span *text) {
    const bool big_endian = span_take(text, "\xFE\xFF");
    if (big_endian || span_take(text, "\xFF\xFE")) {
        /* Two bytes become at most three, and so does an odd one at the end. */
        char *start = work_alloc(work, (text->size / 2 + 1) * 3), *out = start;
        if (!start) return false;
        while (text->size) {
            out = utf8_put(out, utf16_take(text, big_endian));
            if (!work_spend(work, 4)) return false;
        }
        *text = span_between(start, out);
    }

    span_take(text, UTF8_MARK);
    return true;
}
