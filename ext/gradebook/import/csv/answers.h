/* The submissions in a file: one for each row, or one for each cell of a form's answers. */
#ifndef GRIDPUZZLE_CSV_ANSWERS_H
#define GRIDPUZZLE_CSV_ANSWERS_H

#include "gradebook/import/csv/records.h"

typedef struct {
    Records records; /* its puzzle, answer and time are those of the current submission */
    int next_column; /* from which to look for another in this row */
    Buffer question, answer;
} Answers;

Answers answers_new(Work *work, const Header *header, const TimeSettings *time_settings);

/* False at the end, or on failure. */
bool answers_next(Answers *answers);

/* The puzzle that a column of answers is for, in the current row. */
Span answers_puzzle(Answers *answers, int column);

#endif
