/* A judge's input file, a case at a time, and the two files that a judge writes. */
#ifndef GRIDPUZZLE_VERDICT_CASES_H
#define GRIDPUZZLE_VERDICT_CASES_H

#include "core/grid/read.h"
#include "core/puzzle/puzzle.h"

enum { NOT_ANNOUNCED = -1 };

typedef struct {
    Work *work;
    Lines lines;       /* stands after the current case */
    Rows rows;         /* of the current case */
    int64_t announced; /* the count of cases that the file gives, or NOT_ANNOUNCED */
    int number;        /* of the current case, from 1 */
    int line;          /* the number of its size line */
    Problem problem;   /* its limits are checked only by cases_solve */
    Mark mark;         /* each case's memory starts here */
} Cases;

/* `input` is UTF-8. */
bool cases_begin(Work *work, const Puzzle *puzzle, Span input, Cases *cases);

/* Reads the next case. False at the end, or on failure. */
bool cases_next(Cases *cases);

/* Checks the current case's limits, and solves it. */
bool cases_solve(Cases *cases, int64_t *answer);

/* Appends what a correct program prints for the cases. */
bool cases_write_output(Cases *cases, Buffer *out);

/* An input file is its head and then its cases. */
bool cases_write_head(const Puzzle *puzzle, int64_t count, Buffer *out);
bool cases_write_case(Work *work, const Problem *problem, Buffer *out);

/* Both files for the example of the puzzle's statement. */
bool cases_write_example(const Puzzle *puzzle, Buffer *input, Buffer *output);

#endif
