/* The judging of one program, in steps that different threads may take: compile it, run tests until
 * one fails, and conclude. */
#ifndef GRIDPUZZLE_RUNNER_JOB_H
#define GRIDPUZZLE_RUNNER_JOB_H

#include "core/judge/judge.h"
#include "runner/program.h"

typedef struct {
    const Language *language; /* NULL if the file's name tells none */
    Span source;
    const Exercise *exercise;
    const char *fault; /* why it could not be read; or NULL */
} Submission;

/* One test's trial, with the memory that holds it. */
typedef struct {
    Work work;
    Trial trial;
} TestRun;

typedef struct {
    Work work;
    const Submission *submission;
    Program program;
    Runner runner;
    TestRun **runs; /* by test; NULL where none has run */
    Result result;
} Job;

/* NULL if there is no memory. */
Job *job_new(const Submission *submission);
void job_free(Job *job);

/* Whether there is a program to test. `toolchains` are in the order of `languages`. */
bool job_compile(Job *job, Toolchain *toolchains);

/* Whether it passes. Threads may run different tests at one time. */
bool job_run_test(Job *job, int index);

/* Completes the result, once no test is running, and all have run up to the first failure: of each
 * group, if the exercise judges each. */
void job_conclude(Job *job, bool finds_counterexample);

#endif
