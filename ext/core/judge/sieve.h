/* Finds, among some grids, one that a program fails alone, in few runs.
 *
 * One run of them all points to a few suspects, and each of those is then run alone. The sieve only
 * says what to run next, and hears how that went. */
#ifndef GRIDPUZZLE_JUDGE_SIEVE_H
#define GRIDPUZZLE_JUDGE_SIEVE_H

#include "core/judge/reruns.h"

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

#endif
