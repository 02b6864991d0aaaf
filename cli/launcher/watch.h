/* Holds a running program to its limits.
 *
 * A busy machine must change no verdict, so none rests on the wall clock. Time is CPU time. A
 * program that sleeps or is deadlocked uses none, so the watch also counts the time for which no
 * thread wants to run. One that is only waiting for a core is never counted.
 *
 *     if (watch_begin(…)) {
 *         while (watch_goes_on(…)) wait for up to TICK_MS;
 *         watch_end(…);
 *     }
 */
#ifndef GRIDPUZZLE_LAUNCHER_WATCH_H
#define GRIDPUZZLE_LAUNCHER_WATCH_H

#include "system/process.h"

enum { TICK_MS = 5 };

typedef struct {
    const Launch *launch;
    Process process;
    Ending ending; /* ENDED_BY_ITSELF until it passes a limit */
    Look most;
    int64_t clock_ms; /* at the last look */
    int64_t watched_ms, since_census_ms, asleep_ms;
    Phrase failure; /* why it was not run, or not fairly; never the program's fault */
} Watch;

/* Starts the program. */
bool watch_begin(Watch *watch, const Launch *launch);

/* Takes a look. False once the program has ended, or must be ended. */
bool watch_goes_on(Watch *watch);

/* Ends the program, and fills in the Run but for its texts. */
bool watch_end(Watch *watch, Run *run);

#endif
