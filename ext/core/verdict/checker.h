/* Verdicts on what a program printed, read as strictly as a contest judge reads it. */
#ifndef GRIDPUZZLE_VERDICT_CHECKER_H
#define GRIDPUZZLE_VERDICT_CHECKER_H

#include "core/verdict/cases.h"
#include "core/verdict/grade.h"

typedef struct Labelled Labelled;

typedef struct {
    Work *work;
    Span rest;          /* the words not yet read */
    Labelled *labelled; /* by case, if the puzzle numbers its cases */
    int64_t cases;      /* the size of that */
    Span answer;        /* the word that the last graded case got, or empty */
    Span stray;         /* the first word that answers no case */
    int64_t strays;     /* how many there are */
} Output;

/* `text` is UTF-8. If `labelled_cases` is not 0, answers follow labels from #1 up to that. */
bool output_begin(Work *work, Span text, int64_t labelled_cases, Output *output);

/* Cases are graded in order, from 1. */
void output_grade_case(Output *output, int number, int64_t expected, Grade *grade);

/* After the last case: whether anything else was printed, and if so its grade. */
bool output_grade_strays(Output *output, Grade *grade);

/* checker.c ------------------------------------------------------------------------------------
 * Judges what a program printed for an input file, a case at a time:
 *
 *     Checker checker;
 *     if (checker_begin(work, puzzle, input, printed, &checker))
 *         while (checker_next(&checker)) use(checker.case_number, &checker.grade);
 *     if (!work_ok(work)) ... the input file is broken, or the work was stopped
 */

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
