/* "Why is mine too slow?" For a program that runs out of time or of memory. */
#ifndef GRIDPUZZLE_JUDGE_GROWTH_H
#define GRIDPUZZLE_JUDGE_GROWTH_H

#include "core/judge/cause.h"
#include "core/judge/counterexample.h"

enum { SIZES_TOLD = 3 };

/* A run that has ended within its limits. */
typedef struct {
    int rows, cols;
    int64_t cpu_us, memory_kb;
} Measure;

typedef struct {
    Reruns *reruns;
    Counterexample *found;
    Transcript *transcript;
    ProgramVerdict verdict;
    Grids test;

    int step;    /* the tiny grids come first, and then each size */
    Sketch grid; /* of the step; it has no cells until it is drawn */
    bool has_failed_alone;
    Measure first, last[SIZES_TOLD]; /* the latest of `last` is its last */
    int measured;
} Growth;

/* `found` is sound from here on, as in search_begin. */
bool growth_begin(Growth *growth, Reruns *reruns, const Trial *failure, Counterexample *found,
                  Transcript *transcript);

/* True once it is over. False if a run is pending, or on failure. */
bool growth_continue(Growth *growth);

/* `known` is a mistake that would be too slow on the same test, or NULL. */
Cause growth_cause(const Growth *growth, const Mistake *known);

#endif
