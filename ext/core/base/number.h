/* Whole numbers, as people type them and as programs print them. */
#ifndef GRIDPUZZLE_BASE_NUMBER_H
#define GRIDPUZZLE_BASE_NUMBER_H

#include "core/base/text.h"

typedef enum {
    NUMBER_ABSENT, /* nothing, or blanks */
    NUMBER_WHOLE,
    NUMBER_HUGE, /* whole, but past 64 bits: the value is the nearest that fits */
    NUMBER_OTHER,
} NumberKind;

typedef struct {
    NumberKind kind;
    int64_t value;
    Span text; /* what it was read from, for messages and for other readers */
} Number;

/* Whether a character is a digit, in ASCII or in full width. */
bool is_any_digit(int32_t c);

/* Accepts blanks around it, +5, 05, 5.0, full-width digits and a Unicode minus. */
Number number_as_typed(Work *work, Span text);

/* Accepts only what printf("%d") writes. */
Number number_as_printed(Work *work, Span text);

Number number_from_real(double real, Span text);

/* For a message that refuses it. */
Quoted number_quote(Number number);

static inline bool number_is_count(Number number) {
    return (number.kind == NUMBER_WHOLE || number.kind == NUMBER_HUGE) && number.value >= 0;
}

#endif
