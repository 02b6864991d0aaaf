/* Finds the cause of a wrong program's answers: a known mistake, or else a family of them. */
#ifndef GRIDPUZZLE_JUDGE_NAMING_H
#define GRIDPUZZLE_JUDGE_NAMING_H

#include "core/judge/cause.h"
#include "core/judge/reruns.h"

enum { MOST_QUESTIONS_A_RUN = 10 };

typedef struct {
    Reruns *reruns;
    Fits fits;
    Sketch questions[MOST_QUESTIONS_A_RUN]; /* the grids that the program is run on */
    Sketch draft;
    int pending; /* of those, while that run has not ended */
    int asked;
    Cause cause;
} Naming;

bool naming_begin(Naming *naming, Reruns *reruns);

/* True once it is over. False if a run is pending, or on failure. */
bool naming_continue(Naming *naming);

#endif
