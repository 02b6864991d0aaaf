/* From the text of a cell to the value that is stored. */
#ifndef GRIDPUZZLE_CSV_VALUES_H
#define GRIDPUZZLE_CSV_VALUES_H

#include "core/base/buffer.h"

/* Each takes a trimmed cell that is not blank, and leaves its value in the same Span. */
bool value_of_policy(Work *work, Span *cell);
bool value_of_accepts(Work *work, Span *cell);
bool value_of_flag(Work *work, Span *cell);

/* These keep the value's text in `store`. `name` is for messages. */
typedef struct {
    char text[40];
} Decimal;

/* A number, 0 or more. */
bool value_of_amount(Work *work, const char *name, Span *cell, Decimal *store);

/* From 0 to 1, or from 0% to 100%. */
bool value_of_share(Work *work, const char *name, Span *cell, Decimal *store);

/* False if the cell is no number, 0 or more. */
bool amount_in(Span cell, double *amount);

/* Whether both are numbers, and agree as far as a course system shows them. */
bool same_amount(Span one, Span other);

/* Unwraps ="00101", by which a file makes Excel keep the zeros. */
Span value_of_id(Span cell);

/* Appends the text of some HTML. A paragraph or a break ends a line. */
bool html_to_text(Work *work, Span html, Buffer *out);

#endif
