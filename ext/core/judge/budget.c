#include "core/judge/reruns.h"

/* A machine or a program may be this many times slower than usual, and still get all its runs. */
enum { SLACK = 5 };

void budget_add(RunBudget *budget, const Runner *runner, int64_t usual_ms) {
    budget->runs = larger(0, budget->runs) + usual_ms / runner->usual_run_ms;
    budget->cpu_ms = larger(0, budget->cpu_ms) + SLACK * usual_ms;
}

Limits budget_limits(RunBudget budget, const Runner *runner) {
    enum { LEAST_MS = 400 };
    Limits limits = runner->limits;
    limits.cpu_ms = smaller(limits.cpu_ms, larger(LEAST_MS, budget.cpu_ms));
    return limits;
}

/* A hang or a sleep lasts as long on every machine, so it gets no slack. */
void budget_spend(RunBudget *budget, Limits limits, const Run *run) {
    const int64_t hung_ms = run->ending == OVER_TIME         ? limits.cpu_ms
                            : run->ending == ASLEEP_TOO_LONG ? 2 * limits.cpu_ms
                                                             : 0;
    budget->runs--;
    budget->cpu_ms -= hung_ms ? SLACK * hung_ms : run->cpu_us / 1000 + SLACK * run->asleep_ms;
}
