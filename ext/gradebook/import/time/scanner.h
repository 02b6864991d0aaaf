/* Takes the words and digits of a time, one after another. */
#ifndef GRIDPUZZLE_TIME_SCANNER_H
#define GRIDPUZZLE_TIME_SCANNER_H

#include "core/base/text.h"

typedef struct {
    Work *work;
    Span rest;
} Scanner;

static inline void skip_blanks(Scanner *scanner) {
    text_skip_blanks(scanner->work, &scanner->rest);
}

static inline bool is_at_digit(const Scanner *scanner) {
    return scanner->rest.size && is_digit(*scanner->rest.at);
}

/* Takes a word in either case, and the blanks round it. */
static inline bool take(Scanner *scanner, const char *word) {
    if (is_at_digit(scanner)) return false;
    Scanner ahead = *scanner;
    skip_blanks(&ahead);
    const size_t size = strlen(word);
    if (ahead.rest.size < size || !span_is((Span){ahead.rest.at, size}, word)) return false;

    span_skip(&ahead.rest, size);
    skip_blanks(&ahead);
    *scanner = ahead;
    return true;
}

/* Takes up to `most` digits, and returns how many. */
static inline int take_digits(Scanner *scanner, int most, int *value) {
    assert(most <= 9);
    int count = 0;
    for (*value = 0; count < most && is_at_digit(scanner); count++) {
        *value = *value * 10 + (*scanner->rest.at - '0');
        span_skip(&scanner->rest, 1);
    }
    return count;
}

/* Takes the ASCII letters that come next after any blanks. There may be none. */
static inline Span take_letters(Scanner *scanner) {
    skip_blanks(scanner);
    const char *start = scanner->rest.at;
    while (scanner->rest.size && is_letter(*scanner->rest.at)) span_skip(&scanner->rest, 1);
    return span_between(start, scanner->rest.at);
}

#endif
