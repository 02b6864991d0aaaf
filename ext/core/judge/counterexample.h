/* "On what input is mine wrong?" */
#ifndef GRIDPUZZLE_JUDGE_COUNTEREXAMPLE_H
#define GRIDPUZZLE_JUDGE_COUNTEREXAMPLE_H

#include "core/judge/reruns.h"

/* A valid input file that the program has been seen to fail. It has one case, unless the program
 * fails only with others before it. */
typedef struct {
    Buffer input; /* empty if there is none */
    int cases;
    int case_number;   /* of the one that fails, from 1 */
    bool passes_alone; /* that case, if there are others */
    int64_t expected;
    Buffer printed;         /* for that case; empty if nothing */
    Buffer picture;         /* of a best solution of that case */
    const Mistake *mistake; /* that gives all that the program printed, or NULL */
} Counterexample;

/* Whether the failure is about an answer, so that a smaller input could show it. */
bool has_counterexample(const Trial *failure);

/* Searches from the trial of the exercise's first test that failed, whose index is `failed`. */
bool counterexample_find(Work *work, const Runner *runner, const Exercise *exercise, int failed,
                         const Trial *failure, Counterexample *found);

#endif
