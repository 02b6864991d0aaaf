/* What a program's answers say of its cause. A false lead costs a learner an evening, so thin
 * evidence says nothing. */
#ifndef GRIDPUZZLE_JUDGE_CAUSE_H
#define GRIDPUZZLE_JUDGE_CAUSE_H

#include "core/judge/fits.h"

typedef struct {
    const Mistake *mistake; /* NULL unless just one gives every answer */
    Family family;
    Message lead,
        evidence; /* a sentence or two each; a mistake has its own description for a lead */
} Cause;

static inline Cause cause_named(const Mistake *mistake) {
    return (Cause){mistake, mistake ? mistake->family : NO_FAMILY};
}

static inline const char *cause_lead(const Cause *cause) {
    return cause->mistake ? cause->mistake->description : cause->lead.text;
}

/* `table_depth` is the Runner's. */
Cause cause_of(const Fits *fits, const Contenders *contenders, int table_depth);

#endif
