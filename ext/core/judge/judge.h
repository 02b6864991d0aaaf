/* Judges one compiled program: runs the tests until one fails, and then says why it does.
 *
 *     Judge judge;
 *     judge_begin(&judge, work, exercise, runner, true);
 *     while (!judge_continue(&judge)) wait_for_the_pending_run();
 *     if (work_ok(work)) use(&judge.result);
 *
 * A failure in the Work is the judge's own or the runner's, and never the program's. */
#ifndef GRIDPUZZLE_JUDGE_JUDGE_H
#define GRIDPUZZLE_JUDGE_JUDGE_H

#include "core/generate/suite.h"
#include "core/judge/finding.h"

/* What programs are judged against. */
typedef struct {
    const Puzzle *puzzle;
    const Test *tests;
    int count;
    Limits limits; /* as given, before any language's factors */

    /* Whether a failure ends only its group, and the other groups are still tried. */
    bool judges_each_group;
} Exercise;

/* How many of its first tests are of `basics`, and at least one. */
static inline int count_basics(const Exercise *exercise) {
    int count = 1;
    while (count < exercise->count && exercise->tests[count].group == BASICS) count++;
    return count;
}

typedef struct {
    ProgramVerdict verdict;
    int test; /* the index of the first that fails */
    Reason reason;
} GroupResult;

/* All of it is data. story.h makes the sentences. */
typedef struct {
    ProgramVerdict verdict;
    int passed;
    bool has_run;
    int64_t cpu_ms, memory_kb; /* the most of any test, up to the one that failed */
    Reason reason;             /* why it fails that test, or has not run */
    Buffer diagnostics; /* the compiler's errors, or its warnings on a program that fails; safe to
                           print */
    Phrases notes;      /* each habit that a real judge would not allow */
    Finding finding;
    Counterexample counterexample;
    Transcript transcript; /* on the counterexample, or else on the last test */

    const char *rival; /* another file of its hand-in that answers, and would earn other points */

    bool has_groups; /* only if the exercise asks, and the program has run */
    GroupResult groups[GROUPS];
} Result;

Result result_new(Work *work, ProgramVerdict verdict, Phrase reason);

typedef enum {
    JUDGE_TESTING,
    JUDGE_RULES,
    JUDGE_SEARCHING,
    JUDGE_PRUNING,
    JUDGE_LEFTOVER,
    JUDGE_NAMING,
    JUDGE_GROWING,
    JUDGE_DONE
} JudgeStage;

typedef struct {
    Work *work;
    const Exercise *exercise;
    Runner runner;
    bool finds_counterexample;
    JudgeStage stage;
    bool has_read_file;
    Grids test; /* the cases of the one that has failed */
    Bench bench;
    Corridors corridors;
    Search search;
    Pruning pruning;
    Leftover leftover;
    Naming naming;
    Growth growth;
    Result result;
} Judge;

/* The judge points into itself, so it must stay where it is. Its result lasts as long as the Work.
 */
void judge_begin(Judge *judge, Work *work, const Exercise *exercise, Runner runner,
                 bool finds_counterexample);

/* For a caller that runs tests by itself, several at a time. Gives the judge the trial of its next
 * test, whose index is `result.passed`, while its stage is JUDGE_TESTING. */
void judge_take_test(Judge *judge, const Trial *trial);

/* These two are for a program that has had its tests. The first keeps, of what its compiler has
 * said, the warnings that could explain a failure. */
void judge_take_warnings(Judge *judge, Span warnings);

/* If it has passed no test, notes any other puzzle that it answers. Its runner must be one that
 * waits. */
void judge_try_other_puzzles(Judge *judge);

/* Goes as far as it can. False if a run is pending. */
bool judge_continue(Judge *judge);

#endif
