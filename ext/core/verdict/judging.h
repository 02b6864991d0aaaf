/* Judges what a program printed for an input file, a case at a time:
 *
 *     Judging judging;
 *     if (judging_begin(work, puzzle, input, printed, &judging))
 *         while (judging_next(&judging)) use(judging.case_number, &judging.grade);
 *     if (!work_ok(work)) ... the input file is broken, or the work was stopped
 */
#ifndef GRIDPUZZLE_VERDICT_JUDGING_H
#define GRIDPUZZLE_VERDICT_JUDGING_H

#include "core/verdict/cases.h"
#include "core/verdict/output.h"

/* The case number of the last grade, if the program printed more than its answers. */
enum { STRAY_OUTPUT = -1 };

typedef struct {
    Work *work;
    Cases cases;
    Output output;
    int case_number; /* from 1, or STRAY_OUTPUT */
    Grade grade;     /* of that case */
} Judging;

/* Both texts are UTF-8, and must outlast the judging. */
bool judging_begin(Work *work, const Puzzle *puzzle, Span input, Span printed, Judging *judging);

/* Finds the next grade. False at the end, or on failure. */
bool judging_next(Judging *judging);

#endif
