/* Why a program fails. A false lead costs a learner an evening, so this says only what an
 * experiment on the program has shown. Each experiment goes on where it stood, so it can stop
 * wherever a run is pending. Its function is true once it is over, and false while a run is pending
 * or on failure. */
#ifndef GRIDPUZZLE_JUDGE_FINDING_H
#define GRIDPUZZLE_JUDGE_FINDING_H

#include "core/judge/counterexample.h"
#include "core/puzzle/replay.h"

typedef ARRAY_OF(Phrase) Phrases;

typedef struct {
    Family family;          /* of the experiment that has shown something */
    const Mistake *mistake; /* one of rules or of speed that fits every answer; or NULL */
    Buffer passes;          /* an input next to the counterexample, which it gets right; or empty */
    Phrases facts;          /* none of which quotes the program */
} Finding;

/* What all the experiments on one program work with. */
typedef struct {
    Reruns reruns;
    ProgramVerdict verdict; /* on the test that it has failed */
    Finding *finding;
    Counterexample *found;
    Transcript *transcript;
} Bench;

/* Makes this trial the counterexample. */
static inline void bench_keep(const Bench *bench, const Trial *trial) {
    counterexample_keep(bench->found, trial);
    transcript_keep(bench->transcript, trial);
}

/* A row of grids, each a small change from the one before. The program is taken to be right on the
 * one at `right`, and has failed the one at `wrong`. A run between the two moves one of them. */
typedef struct {
    int right, wrong;
} Gap;

/* rules.c: corridors, on which no choice is involved --------------------------------------------
 */

typedef ARRAY_OF(Step) Steps;

/* Replaces them with the start of a best solution, and its step into each cell. */
bool best_steps(const Sketch *grid, Steps *steps);

/* Moves the goal along a corridor that the program has failed. */
typedef struct {
    Sketch corridor;
    Steps steps; /* as best_steps gives them */
    Gap gap;     /* among those */
    int runs;
} Walk;

bool walk_begin(Walk *walk, Bench *bench, const Sketch *corridor);
bool walk_continue(Walk *walk, Bench *bench);

enum { MOST_CORRIDORS = 32 };

typedef struct {
    Sketch each[MOST_CORRIDORS];
    bool is_suspect[MOST_CORRIDORS];
    int count;
    int sifted; /* those that have been run together with others */
    int next;   /* the first that has not been passed */
    bool has_failed;
    const Sketch *endless; /* one on which it runs out, as it has on the test; or NULL */
    Walk walk;
} Corridors;

bool corridors_continue(Corridors *corridors, Bench *bench);

/* pruning.c: a way that makes the answer worse, though it can only help -------------------------
 */

enum { MOST_STARTS = 100 };

typedef struct {
    Sketch starts[MOST_STARTS]; /* grids that it has failed */
    int count, tried;
    Sketch narrowed;       /* the one that is being tried, down to a best path */
    ARRAY_OF(Place) cells; /* those that narrowing has blocked */
    Gap gap; /* by how many have been opened again, and then how far k has been raised */
    enum { TRYING_FIRST, SIFTING_STARTS, TRYING_OTHERS, TRIED_ALL } stage;
    Grids batch; /* that is being run together */
    bool is_walking;
    Walk walk;
} Pruning;

bool answer_is_too_high(Work *work, const Counterexample *found);

/* `failed` is the counterexample's grid. */
void pruning_begin(Pruning *pruning, const Sketch *failed);
bool pruning_continue(Pruning *pruning, Bench *bench);

/* leftover.c: a case that is right alone, and wrong after another -------------------------------
 */

typedef struct {
    Sketch *cases; /* which fail together */
    int count;
    int next;   /* the one to try without */
    int needed; /* how many in a row could not be dropped */
} Leftover;

void leftover_begin(Leftover *leftover, Bench *bench, Grids test);
bool leftover_continue(Leftover *leftover, Bench *bench);

/* naming.c: a known mistake of rules that gives every answer ------------------------------------
 */

enum { NAMING_QUESTIONS = 16 };

typedef struct {
    Sketch questions[NAMING_QUESTIONS];
    int asked, drawn;
} Naming;

bool naming_continue(Naming *naming, Bench *bench);

/* growth.c: the size at which it runs out of time or of memory ----------------------------------
 */

enum { SIZES_TOLD = 3 };

/* A run that has ended within its limits. */
typedef struct {
    int rows, cols;
    int64_t cpu_us, memory_kb;
} Measure;

typedef struct {
    Grids test;
    int step;    /* the tiny grids come first, and then each size */
    Sketch grid; /* of the step; it has no cells until it is drawn */
    bool has_failed_alone;
    Measure first, last[SIZES_TOLD]; /* the latest of `last` is its last */
    int measured;
} Growth;

extern const Mistake backtracking; /* which any puzzle can have */

/* A known mistake that is slow, and would be too slow on this very input; or NULL. */
const Mistake *slow_mistake(Work *work, const Puzzle *puzzle, Span input);

void growth_begin(Growth *growth, Grids test);
bool growth_continue(Growth *growth, Bench *bench);

#endif
