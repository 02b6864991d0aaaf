/* Verdicts on what a program printed, read as strictly as a contest judge reads it. */
#ifndef GRIDPUZZLE_VERDICT_OUTPUT_H
#define GRIDPUZZLE_VERDICT_OUTPUT_H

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

#endif
