/* Names the known mistake that a wrong program makes. */
#ifndef GRIDPUZZLE_JUDGE_NAMING_H
#define GRIDPUZZLE_JUDGE_NAMING_H

#include "core/judge/reruns.h"

typedef struct {
    Reruns *reruns;
    Sketch question; /* the grid that the program is run on */
    bool is_asking;  /* that run has not ended */
    int asked;
    int foretold;           /* answers that the last suspect has been put to the test with */
    const Mistake *mistake; /* NULL unless just one gives every answer */
} Naming;

bool naming_begin(Naming *naming, Reruns *reruns);

/* True once it is over. False if a run is pending, or on failure. */
bool naming_continue(Naming *naming);

#endif
