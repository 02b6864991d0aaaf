/* More runs of a program that has failed a test, within a budget. Every answer that it gives is
 * kept as evidence. */
#ifndef GRIDPUZZLE_JUDGE_RERUNS_H
#define GRIDPUZZLE_JUDGE_RERUNS_H

#include "core/judge/budget.h"
#include "core/judge/trial.h"
#include "core/puzzle/diagnosis.h"
#include "core/puzzle/sketch.h"

/* The cases of one input file. */
typedef struct {
    const Sketch *each;
    int count;
} Grids;

typedef struct {
    Work *work;
    const Runner *runner;
    const Puzzle *puzzle;
    int grids_a_run; /* may be far more than the contest allows */
    RunBudget budget;
    bool keeps_limits; /* of a test, whatever is left of the budget */
    Random random;
    Evidence evidence;
} Reruns;

/* With no budget yet. `verdict` is the test's. */
Reruns reruns_new(Work *work, const Runner *runner, const Puzzle *puzzle, ProgramVerdict verdict);

/* Adds the budget for finding a counterexample. */
void reruns_add_search_budget(Reruns *reruns);

/* Each takes the answers of a test as evidence. */
void reruns_note_passed(Reruns *reruns, Span input);
void reruns_note_trial(Reruns *reruns, const Trial *trial);

/* As trial_run, on one file of these grids, even if the budget is spent. */
bool reruns_try(Reruns *reruns, Grids grids, Trial *trial);

#endif
