#include "sources/sources.h"

#include "core/base/span.h"

/* The end of a name comes before all that could go on with it. */
static int rank_of(char c) {
    if (c == '/') return 1;
    if (c == '.') return 2;
    return c ? (uint8_t)c + 2 : 0;
}

static Span take_number(const char **text) {
    *text += strspn(*text, "0");
    const Span digits = {*text, strspn(*text, "0123456789")};
    *text = span_end(digits);
    return digits;
}

int compare_naturally(const char *a, const char *b) {
    const int tie_break = strcmp(a, b);
    while (*a || *b) {
        if (is_digit(*a) && is_digit(*b)) {
            const Span first = take_number(&a), second = take_number(&b);
            if (first.size != second.size) return first.size < second.size ? -1 : 1;
            if (!span_equals(first, second)) return span_compare(first, second);
        } else if (*a++ != *b++) {
            return rank_of(a[-1]) - rank_of(b[-1]);
        }
    }
    return tie_break;
}
