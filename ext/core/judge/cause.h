/* What a program's answers say of its cause. A false lead costs a learner an evening, so thin
 * evidence says nothing. */
#ifndef GRIDPUZZLE_JUDGE_CAUSE_H
#define GRIDPUZZLE_JUDGE_CAUSE_H

#include "core/judge/fits.h"

typedef struct {
    const Mistake *mistake; /* NULL unless just one gives every answer */
    Family family;
    const Mistake *nearest; /* that mistake, or the one that has told the family */

    /* A sentence or two each, or empty. A mistake has its description for a lead. */
    Message lead, evidence, on_counterexample;
} Cause;

static inline Cause cause_named(const Mistake *mistake) {
    return (Cause){mistake, mistake ? mistake->family : NO_FAMILY, mistake};
}

static inline const char *cause_lead(const Cause *cause) {
    return cause->mistake ? cause->mistake->description : cause->lead.text;
}

/* Where to look, for any mistake of that family. */
const char *family_lead(Family family, const Puzzle *puzzle);

/* `table_depth` is the Runner's. */
Cause cause_of(const Fits *fits, const Contenders *contenders, int table_depth);

#endif
