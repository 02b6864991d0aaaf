#include "core/base/number.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/base/unicode.h"

enum { END = 0x110000 }; /* no character has this code */

/* Turns the full-width or typographic form of a character into ASCII. */
static int32_t folded(int32_t c) {
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, MINUS = 0x2212, EN_DASH = 0x2013 };
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) return c - FULL_WIDTH_FIRST + '!';
    return c == MINUS || c == EN_DASH ? '-' : c;
}

static int32_t take_folded(Span *text) { return text->size ? folded(utf8_take(text)) : END; }

bool is_any_digit(int32_t c) { return folded(c) >= '0' && folded(c) <= '9'; }

/* Each digit is added with its sign, so that the lowest of all 64-bit numbers can be reached. */
static void append_digit(Number *number, int64_t sign, int64_t digit) {
    const bool overflows = number->kind == NUMBER_HUGE ||
                           __builtin_mul_overflow(number->value, 10, &number->value) ||
                           __builtin_add_overflow(number->value, sign * digit, &number->value);
    number->kind = overflows ? NUMBER_HUGE : NUMBER_WHOLE;
    if (overflows) number->value = sign * INT64_MAX;
}

Number number_as_typed(Work *work, Span text) {
    Span rest = text_trim(work, text);
    if (!rest.size) return (Number){NUMBER_ABSENT, 0, rest};
    Number number = {NUMBER_OTHER, 0, rest};

    /* A sign, and digits. */
    int32_t c = take_folded(&rest);
    const int64_t sign = c == '-' ? -1 : 1;
    if (c == '-' || c == '+') c = take_folded(&rest);
    for (; is_any_digit(c) && work_spend(work, 4); c = take_folded(&rest))
        append_digit(&number, sign, c - '0');

    /* A fraction of zeros, as spreadsheets add. */
    if (c == '.') {
        do c = take_folded(&rest);
        while (c == '0' && work_spend(work, 4));
    }

    if (c != END) number.kind = NUMBER_OTHER;
    return number;
}

Number number_as_printed(Work *work, Span text) {
    enum { MOST_DIGITS = 19 };
    Span digits = text;
    span_take(&digits, "-");

    /* Only 0 itself starts with a zero. */
    bool plain = digits.size && digits.size <= MOST_DIGITS && (*digits.at != '0' || text.size == 1);
    for (size_t i = 0; plain && i < digits.size; i++) plain = is_digit(digits.at[i]);
    return plain ? number_as_typed(work, text) : (Number){NUMBER_OTHER, 0, text};
}

Number number_from_real(double real, Span text) {
    const double past_int64 = 0x1p63;
    if (real >= past_int64 || real < -past_int64)
        return (Number){NUMBER_HUGE, real > 0 ? INT64_MAX : -INT64_MAX, text};
    const int64_t whole = (int64_t)real;
    return (Number){(double)whole == real ? NUMBER_WHOLE : NUMBER_OTHER, whole, text};
}

Quoted number_quote(Number number) {
    if (number.kind != NUMBER_WHOLE) return text_quote(number.text);
    Quoted quoted;
    snprintf(quoted.text, sizeof quoted.text, "%" PRId64, number.value);
    return quoted;
}
