/* How much more a failed program may be run.
 *
 * One program must get one counterexample, whatever the machine. So the budget is a count of runs,
 * which is worked out from fixed figures alone. Measured time stands behind it, only to stop a
 * program that is several times slower than is usual for its language. */
#ifndef GRIDPUZZLE_JUDGE_BUDGET_H
#define GRIDPUZZLE_JUDGE_BUDGET_H

#include "core/judge/runner.h"

typedef struct {
    int64_t runs;
    int64_t cpu_ms;
} RunBudget;

/* Adds the runs that usually take this long to whatever is left. */
void budget_add(RunBudget *budget, const Runner *runner, int64_t usual_ms);

static inline bool budget_is_spent(RunBudget budget) {
    return budget.runs <= 0 || budget.cpu_ms <= 0;
}

/* The limits for the next run, so that one that hangs cannot spend much more than is left. */
Limits budget_limits(RunBudget budget, const Runner *runner);

/* Takes a run that had those limits. */
void budget_spend(RunBudget *budget, Limits limits, const Run *run);

#endif
