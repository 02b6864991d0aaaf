/* One run of a program on one input file, and the verdict on that. */
#ifndef GRIDPUZZLE_JUDGE_TRIAL_H
#define GRIDPUZZLE_JUDGE_TRIAL_H

#include "core/base/buffer.h"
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
bool trial_fault_is_in_a_case(const Trial *trial);

/* The same, but not for a bad ending after the right answers, which tells nothing of its search. */
bool trial_lacks_a_right_answer(const Trial *trial);

static inline bool verdict_runs_out(ProgramVerdict verdict) {
    return verdict == PROGRAM_TIME_LIMIT || verdict == PROGRAM_MEMORY_LIMIT;
}

/* For a runner that has `run_each`: one process for these inputs. Returns how many of the first it
 * has passed, whose trials it sets. Any other must be run alone. */
int trials_run_together(Work *work, const Runner *runner, const Puzzle *puzzle, const Span *inputs,
                        int count, Trial *trials);

/* The index of the first reply that is not right, or `cases`. */
int trial_first_miss(const Trial *trial);

/* transcript.c ---------------------------------------------------------------------------------
 * What a program did on one input. */

typedef struct {
    Buffer input, output;
    Buffer errors; /* the first ERRORS_KEPT bytes */

    Phrase reason;     /* why it fails there */
    Buffer last_words; /* how its stderr ends, if it has crashed or has given no answer; safe to
                          print */
    Span sources;      /* as in a Runner */
} Transcript;

/* Puts this trial in the place of any other. */
void transcript_keep(Transcript *transcript, const Trial *trial);

/* Whether a student may see this input while its tests can still earn points: it has no case of
 * more than 25 cells. Small cases teach, and a table of their answers passes no suite. */
bool input_keeps_tests_secret(Work *work, const Puzzle *puzzle, Span input);

/* Appends a few lines from one end of a compiler's or a program's words, so that they are safe to
 * print. Below a frame of a stack trace stands its line of the listing `sources`. */
void excerpt_add(Buffer *out, Span text, bool from_the_end, Span sources);

#endif
