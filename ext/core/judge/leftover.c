/* Drops one case after another from a file that fails, for as long as the rest still fail. If more
 * than one is needed, and the last is right alone, something is not reset between cases. */
#include "core/judge/finding.h"

void leftover_begin(Leftover *leftover, Bench *bench, Grids test) {
    Sketch *cases = work_alloc(bench->reruns.work, 2 * (size_t)test.count * sizeof *cases);
    if (cases) memcpy(cases, test.each, (size_t)test.count * sizeof *cases);
    *leftover = (Leftover){cases, cases ? test.count : 0, .next = test.count - 1};
}

/* The array has room for a copy after it. */
static Grids all_but_next(const Leftover *leftover) {
    Sketch *rest = leftover->cases + leftover->count;
    for (int i = 0; i < leftover->count - 1; i++)
        rest[i] = leftover->cases[i + (i >= leftover->next)];
    return (Grids){rest, leftover->count - 1};
}

bool leftover_continue(Leftover *leftover, Bench *bench) {
    Reruns *reruns = &bench->reruns;
    Trial trial;
    while (leftover->count > 1 && leftover->needed < leftover->count) {
        const Grids rest = all_but_next(leftover);
        if (budget_is_spent(reruns->budget)) return true;
        if (!reruns_try(reruns, rest, &trial)) return false;

        leftover->needed++;
        if (trial_fault_is_in_a_case(&trial)) {
            bench_keep(bench, &trial);
            memmove(leftover->cases, rest.each, (size_t)rest.count * sizeof *rest.each);
            leftover->count--;
            leftover->needed = 0;
        }
        leftover->next = (leftover->next + leftover->count - 1) % leftover->count;
    }

    /* One that fails only after many cases may just as well have too small a buffer. */
    enum { MOST_CASES = 3 };
    if (leftover->count < 2 || leftover->count > MOST_CASES) return true;

    /* A crash loses the answers that were not flushed, so they do not tell its case. */
    Counterexample *found = bench->found;
    if (found->verdict == PROGRAM_RUNTIME_ERROR) found->case_number = leftover->count;
    if (!reruns_try(reruns, (Grids){&leftover->cases[found->case_number - 1], 1}, &trial))
        return false;
    if (trial.verdict != PROGRAM_CORRECT || found->case_number == 1) return true;
    found->expected = trial.replies->expected;
    bench->finding->family = OF_LEFTOVER;
    bench->finding->facts.count = 0;
    return true;
}
