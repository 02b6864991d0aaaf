/* Running a program again and again, on inputs of our own making. */
#ifndef GRIDPUZZLE_JUDGE_RERUNS_H
#define GRIDPUZZLE_JUDGE_RERUNS_H

#include "core/judge/runner.h"
#include "core/judge/trial.h"
#include "core/puzzle/diagnosis.h"
#include "core/puzzle/sketch.h"

/* budget.c -------------------------------------------------------------------------------------
 * How much more a failed program may be run.
 *
 * One program must get one counterexample, whatever the machine. So the budget is a count of runs,
 * which is worked out from fixed figures alone. Measured time stands behind it, only to stop a
 * program that is several times slower than is usual for its language. */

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

/* reruns.c -------------------------------------------------------------------------------------
 * More runs of a program that has failed a test, within a budget. Every answer that it gives is
 * kept as evidence. */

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

/* sieve.c --------------------------------------------------------------------------------------
 * Finds, among some grids, one that a program fails alone, in few runs.
 *
 * One run of them all points to a few suspects, and each of those is then run alone. The sieve only
 * says what to run next, and hears how that went. */

enum { MOST_SUSPECT_GRIDS = 3 }; /* more false alarms mean that cases affect each other */

typedef struct {
    ProgramVerdict verdict; /* that a grid must get */
    Grids next;             /* to run now; none once the sieve is over */
    const Sketch *found;    /* or NULL */

    const Sketch *suspects[MOST_SUSPECT_GRIDS];
    int suspect_count, suspects_tried;
    Grids crashing;  /* that crash the program together */
    bool is_halving; /* `next` is the first half of `crashing` */
} Sieve;

static inline Sieve sieve_new(ProgramVerdict verdict, Grids grids) {
    return (Sieve){verdict, grids};
}

/* Takes the trial of `next`. If it sets `found`, that trial is the grid's own. */
void sieve_take(Work *work, Sieve *sieve, const Trial *trial);

/* smaller.c ------------------------------------------------------------------------------------
 * Grids that are smaller than a given one: its reductions, and tiny new ones. */

typedef struct {
    int first, count;
} Range;

/* Drops some rows and columns, or clears some blocked cells, or lowers k. */
typedef struct {
    Range rows, cols;
    Range blocked; /* counted in reading order */
    int fewer_cuts;
} Reduction;

typedef ARRAY_OF(Reduction) Reductions;

/* Replaces them with the reductions of a sketch, those that take most away first. */
bool reductions_list(const Sketch *sketch, Reductions *reductions);

/* Makes a new sketch. False if the contest would not allow it, or on failure. */
bool reduction_apply(const Sketch *from, Reduction reduction, Sketch *to);

/* Draws `count` tiny grids that the contest allows, with fewer cells than `bound`, smallest first.
 * Most expose some known mistake. Returns how many it has drawn. */
int draw_tiny_grids(const Sketch *bound, int count, Sketch *grids);

#endif
