/* A runner of plain functions, so that the judge is tested with no process and no clock. */
#ifndef GRIDPUZZLE_CORE_FAKE_RUNNER_H
#define GRIDPUZZLE_CORE_FAKE_RUNNER_H

#include "core/judge/judge.h"
#include "support/wrong.h"

/* What a program knows as it prints one answer. */
typedef struct {
    int number; /* of the case, from 1 */
    int answer; /* that its search has found */
    int k;
    int previous; /* the answer that it printed last */
} Printing;

/* What a twist may return in place of an answer. */
enum { CRASH = -100, HANG = -101, PRINT_INF = -102 };

typedef struct {
    const Puzzle *puzzle;

    /* The program. It is right but for these, which may be NULL. */
    const WrongSolver *solver;
    int (*twist)(Printing now);
    const Run *every_run; /* stands for whatever it would do; with no output, its answers go in */

    /* The machine. */
    int usual_run_ms;  /* 10 if it is 0 */
    int64_t cpu_ms;    /* that each run takes */
    int64_t asleep_ms; /* likewise */
    int polls_to_wait; /* times that each run is pending */
    int breaks_at_run; /* from 1; 0 for never */

    /* What has happened. */
    int runs, polls;
    int64_t hung_ms;
    uint64_t pending; /* a digest of the input that is pending */
    uint64_t digest;  /* of every input, in order */
} Fake;

Runner fake_runner(Fake *fake);

/* The reference's answer to the first case of an input file. */
int right_answer(const Puzzle *puzzle, Span input);

#endif
