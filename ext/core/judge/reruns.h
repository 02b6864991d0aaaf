/* More runs of a program that has failed a test, within a budget. Every answer that it gives is
 * kept as evidence. */
#ifndef GRIDPUZZLE_JUDGE_RERUNS_H
#define GRIDPUZZLE_JUDGE_RERUNS_H

#include "core/generate/suite.h"
#include "core/judge/trial.h"
#include "core/puzzle/diagnosis.h"

/* What programs are judged against. */
typedef struct {
    const Puzzle *puzzle;
    const Test *tests;
    int count;
    Limits limits; /* as given, before any language's factors */
} Exercise;

typedef struct {
    Work *work;
    const Runner *runner;
    const Exercise *exercise;
    int grids_a_run;    /* 1, or far more than the contest allows if its files hold several */
    int64_t budget_ms;  /* left, of the program's CPU time, so that a busy machine finds the same */
    int64_t reserve_ms; /* more, kept for naming the mistake */
    int runs;
    Random random;
    Evidence evidence;
} Reruns;

/* Starts with the evidence of the tests, up to the one whose index is `failed`. */
Reruns reruns_begin(Work *work, const Runner *runner, const Exercise *exercise, int failed,
                    const Trial *failure);

static inline bool reruns_may_go_on(const Reruns *reruns) {
    return reruns->budget_ms > 0 && work_ok(reruns->work);
}

/* Runs the program on one file of these grids, even if the budget is spent. The trial is in scratch
 * memory. */
bool reruns_try(Reruns *reruns, const Sketch *grids, int count, Trial *trial);

#endif
