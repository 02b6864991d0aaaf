/* A view of someone else's bytes. It may hold NUL, and nothing past its end may be read. */
#ifndef GRIDPUZZLE_BASE_SPAN_H
#define GRIDPUZZLE_BASE_SPAN_H

#include <string.h>

#include "core/base/common.h"

typedef struct {
    const char *at;
    size_t size;
} Span;

static inline Span span_of(const char *text) { return (Span){text, strlen(text)}; }
static inline const char *span_end(Span span) { return span.at + span.size; }

static inline Span span_between(const char *from, const char *to) {
    assert(from <= to);
    return (Span){from, (size_t)(to - from)};
}

static inline void span_skip(Span *span, size_t count) {
    assert(count <= span->size);
    span->at += count;
    span->size -= count;
}

/* Steps over `prefix`, if the span starts with it. */
static inline bool span_take(Span *span, const char *prefix) {
    const size_t size = strlen(prefix);
    if (span->size < size || memcmp(span->at, prefix, size) != 0) return false;
    span_skip(span, size);
    return true;
}

static inline bool span_starts(Span span, const char *prefix) { return span_take(&span, prefix); }

static inline bool span_holds(Span span, const char *text) {
    for (; span.size; span_skip(&span, 1))
        if (*span.at == *text && span_starts(span, text)) return true;
    return false;
}

static inline bool span_equals(Span a, Span b) {
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

/* As strcmp. */
static inline int span_compare(Span a, Span b) {
    const int order = memcmp(a.at, b.at, a.size < b.size ? a.size : b.size);
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

/* For qsort and bsearch. */
static inline int compare_spans(const void *a, const void *b) {
    return span_compare(*(const Span *)a, *(const Span *)b);
}

/* What follows the last `mark`, or all of the text. */
static inline Span span_after_last(Span text, char mark) {
    const char *start = span_end(text);
    while (start > text.at && start[-1] != mark) start--;
    return span_between(start, span_end(text));
}

/* The two arguments that printf takes for %.*s */
#define SPAN_ARGUMENTS(span) (int)(span).size, (span).at

/* Unlike <ctype.h>, these do not depend on the host's locale. */
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline char to_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c); }
static inline char to_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static inline bool is_letter(char c) { return to_upper(c) >= 'A' && to_upper(c) <= 'Z'; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/* Whether a byte continues a UTF-8 character: 10xxxxxx. */
static inline bool is_utf8_tail(char c) { return (uint8_t)c >> 6 == 2; }

static inline bool span_is_ascii(Span span) {
    uint8_t bits = 0;
    for (size_t i = 0; i < span.size; i++) bits |= (uint8_t)span.at[i];
    return bits < 0x80;
}

/* Whether the span is `word`, in either case. */
static inline bool span_is(Span span, const char *word) {
    size_t i = 0;
    while (i < span.size && word[i] && to_upper(span.at[i]) == to_upper(word[i])) i++;
    return i == span.size && !word[i];
}

#endif
