/* The programs in a gradebook that need judging. All is copied out, so that no lock is held while
 * they run. */
#ifndef GRIDPUZZLE_COURSE_BACKLOG_H
#define GRIDPUZZLE_COURSE_BACKLOG_H

#include "course/course.h"
#include "runner/job.h"

/* Where a verdict goes. It stands for a program, and for all that are identical. */
typedef struct {
    int64_t program;
    Span setup;
} Ticket;

typedef struct {
    Call *call;
    Buffer submissions, tickets; /* arrays, with one of each for every file that may be a program */
    int count;
    int64_t settled; /* programs that have been given a verdict */
} Backlog;

/* Settles at once those that need no run: a copy of one that has been judged, and any of an
 * exercise whose kind is unknown. Makes and stores each suite that is needed for the first time.
 * If the assignment's `at` is NULL, it takes the programs of all. */
bool backlog_read(Call *call, Span assignment, Backlog *backlog);

/* Commits the verdict. */
bool backlog_settle(Backlog *backlog, int index, const Result *result);

#endif
