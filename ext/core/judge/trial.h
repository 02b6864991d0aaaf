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

/* Why a run fails. It may quote the program, and never tells an answer. */
typedef struct {
    Phrase phrase;
    int case_number; /* 0 if it is not about one of several */
} Reason;

typedef struct {
    ProgramVerdict verdict;
    Reason reason;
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

static inline bool verdict_runs_out(ProgramVerdict verdict) {
    return verdict == PROGRAM_TIME_LIMIT || verdict == PROGRAM_MEMORY_LIMIT;
}

/* For a runner that has `run_each`: one process for these inputs. Returns how many of the first it
 * has passed, whose trials it sets. Any other must be run alone. */
int trials_run_together(Work *work, const Runner *runner, const Puzzle *puzzle, const Span *inputs,
                        int count, Trial *trials);

/* The index of the first reply that is not right, or `cases`. */
int trial_first_miss(const Trial *trial);

#endif
