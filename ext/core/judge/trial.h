/* One run of a program on one input file, and the verdict on that. */
#ifndef GRIDPUZZLE_JUDGE_TRIAL_H
#define GRIDPUZZLE_JUDGE_TRIAL_H

#include "core/judge/runner.h"
#include "core/puzzle/puzzle.h"

typedef enum {
    PROGRAM_CORRECT,
    PROGRAM_WRONG,
    PROGRAM_MALFORMED,
    PROGRAM_COMPILE_ERROR,
    PROGRAM_RUNTIME_ERROR,
    PROGRAM_TIME_LIMIT,
    PROGRAM_MEMORY_LIMIT,
    PROGRAM_OUTPUT_LIMIT,
    PROGRAM_JUDGE_ERROR,
} ProgramVerdict;

const char *program_verdict_name(ProgramVerdict verdict);

/* What a program printed for one case. */
typedef struct {
    int64_t expected;
    Span printed; /* empty if nothing */
    bool is_right;
} Reply;

typedef struct {
    ProgramVerdict verdict;
    Message reason; /* may be empty; it never tells an answer */
    Span input;
    Run run;
    Reply *replies; /* by case, whatever the verdict */
    int cases;
    bool has_stray_output;
} Trial;

/* False if the run is pending, or the judge cannot do its job. The trial is in scratch memory. */
bool trial_run(Work *work, const Runner *runner, const Puzzle *puzzle, Span input, Limits limits,
               Trial *trial);

/* Whether it has failed over some case, so that a smaller input could show the same. */
bool trial_fails_on_a_case(const Trial *trial);

static inline bool trial_runs_out(const Trial *trial) {
    return trial->verdict == PROGRAM_TIME_LIMIT || trial->verdict == PROGRAM_MEMORY_LIMIT;
}

/* The index of the first reply that is not right, or `cases`. */
int trial_first_miss(const Trial *trial);

#endif
