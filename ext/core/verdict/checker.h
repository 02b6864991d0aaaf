/* Judges what a program printed for an input file, a case at a time:
 *
 *     Checker checker;
 *     if (checker_begin(work, puzzle, input, printed, &checker))
 *         while (checker_next(&checker)) use(checker.case_number, &checker.grade);
 *     if (!work_ok(work)) ... the input file is broken, or the work was stopped
 */
#ifndef GRIDPUZZLE_VERDICT_CHECKER_H
#define GRIDPUZZLE_VERDICT_CHECKER_H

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
} Checker;

/* Both texts are UTF-8, and must outlast the checker. */
bool checker_begin(Work *work, const Puzzle *puzzle, Span input, Span printed, Checker *checker);

/* Finds the next grade. False at the end, or on failure. */
bool checker_next(Checker *checker);

#endif
