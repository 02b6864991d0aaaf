/* "On what input is mine wrong?" */
#ifndef GRIDPUZZLE_JUDGE_COUNTEREXAMPLE_H
#define GRIDPUZZLE_JUDGE_COUNTEREXAMPLE_H

#include "core/judge/reruns.h"
#include "core/judge/trial.h"

/* A valid input file that the program has been seen to fail. It has one case, unless the program
 * fails only with others before it. */
typedef struct {
    Buffer input; /* empty if there is none */
    int cases;
    int case_number; /* of the one that fails, from 1 */
    ProgramVerdict verdict;
    int64_t expected;
    Buffer printed; /* for that case; empty if nothing */
} Counterexample;

/* Makes it the input of this trial, with the first case that it has missed. */
void counterexample_keep(Counterexample *found, const Trial *trial);

/* The cases of a trial, in scratch memory. */
bool grids_of_trial(Reruns *reruns, const Trial *trial, Grids *grids);

/* Where the search stands in going round the reductions of the best grid. */
typedef struct {
    Reductions reductions;
    int next, taken; /* the last batch: where it starts among them, and how many it has */
    int failures;    /* reductions in a row that have not helped */
    Sketch *grids;   /* of the last batch */
    Mark mark;       /* where their cells start */
} Shrinker;

typedef struct {
    Reruns *reruns;
    Counterexample *found;
    Transcript *transcript;
    Grids test;            /* the cases of the test that failed */
    const Sketch *culprit; /* the one of them that did */
    Sketch best;           /* has no cells until a grid has failed alone */

    int stage;
    int batches; /* that the stage has offered */
    Sieve sieve; /* of the last batch */

    Grids tiny_grids;
    Shrinker shrinker;
} Search;

/* `found` is the test that has failed, and gets smaller as the search goes on. The transcript
 * follows it. */
void search_begin(Search *search, Reruns *reruns, Grids test, Counterexample *found,
                  Transcript *transcript);

/* True once it is over. False if a run is pending, or on failure. */
bool search_continue(Search *search);

/* Whether the counterexample is one grid, on which the program has failed alone. */
static inline bool search_has_grid(const Search *search) { return search->best.blocked != NULL; }

#endif
