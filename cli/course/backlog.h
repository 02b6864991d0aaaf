/* The programs in a gradebook that need judging. All is copied out, so that no lock is held while
 * they run. */
#ifndef GRIDPUZZLE_COURSE_BACKLOG_H
#define GRIDPUZZLE_COURSE_BACKLOG_H

#include "core/judge/judge.h"
#include "course/course.h"
#include "gradebook/script.h"
#include "runner/job.h"

/* Where a verdict goes. It stands for a program, and for all that are identical. */
typedef struct {
    int64_t program;
    Span setup;
} Ticket;

typedef struct {
    Call *call;
    Submissions submissions;  /* one for every file that may be a program */
    ARRAY_OF(Ticket) tickets; /* one for each of those */
    int64_t settled;          /* programs that have been given a verdict */
} Backlog;

/* Settles at once those that need no run: a copy of one that has been judged, and any of an
 * exercise whose kind is unknown. Makes and stores each suite that is needed for the first time.
 * If the assignment's `at` is NULL, it takes the programs of all. */
bool backlog_read(Call *call, Span assignment, Backlog *backlog);

/* Commits the verdict. */
bool backlog_settle(Backlog *backlog, int index, const Result *result);

/* suites.c -------------------------------------------------------------------------------------
 * An exercise's tests, which the gradebook keeps from its first grading on. */

typedef struct {
    Span exercise, kind, seed;
} SuiteKey;

/* Sets the tests of an exercise that has its puzzle. They last as long as the Call. */
bool suite_fetch(Call *call, const SuiteKey *key, Exercise *exercise);

/* result_row.c ---------------------------------------------------------------------------------
 * A program's result as the parameters of a query, for its JSON and for the gradebook. */

/* As query_start, with `more` and a parameter for each column of gradebook_program_verdict from
 * `language` on, and of gradebook_program_story. One that does not apply is NULL. Their texts are
 * in scratch memory. */
sqlite3_stmt *result_query(Call *call, const char *sql, const Submission *submission,
                           const Result *result, const Parameter *more);

/* Holds no control character but tabs and line feeds, and no broken UTF-8. An empty text
 * is NULL. */
Parameter shown_parameter(Work *work, const char *name, Span text);

#endif
