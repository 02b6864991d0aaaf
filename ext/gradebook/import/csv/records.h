/* A file's rows, with each field in its stored form. */
#ifndef GRIDPUZZLE_CSV_RECORDS_H
#define GRIDPUZZLE_CSV_RECORDS_H

#include "core/base/buffer.h"
#include "gradebook/import/csv/columns.h"
#include "gradebook/import/time/times.h"

/* values.c -------------------------------------------------------------------------------------
 * From the text of a cell to the value that is stored. */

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

/* records.c ------------------------------------------------------------------------------------
 * A file's rows, with each field in its stored form. */

typedef struct {
    Work *work;
    const Header *header;
    const TimeSettings *time_settings;
    Csv row;

    /* The current record. */
    Span field[FIELDS]; /* `at` is NULL if the file has no such column */
    bool has_own_id;    /* the student is the institution's id, and not a stand-in for it */
    Span written_at;    /* the time, as the file has it */

    /* These hold the text of values that are not in the row as they stand. */
    IsoTime time, other_time;
    Buffer joined_time, name, system_id;
    Decimal numbers[FIELDS];
} Records;

/* The header and the settings must outlast the records. */
Records records_new(Work *work, const Header *header, const TimeSettings *time_settings);

/* Goes to the next row that is data, and reads its fields. False at the end, or on failure. */
bool records_next(Records *records);

/* The same, but leaves the values as they are written, so none can fail. */
bool records_next_unread(Records *records);

/* The same, but stops at the rows that are left out too. */
bool records_next_of_any(Records *records);

/* Of the current row; NULL if it is taken. */
const char *records_why_left_out(const Records *records);

/* Whether the current row has a role that is not known to be a student's. */
bool records_has_unknown_role(const Records *records);

/* A cell of the current row. The export's own mark for an empty one is empty. */
Span records_cell(const Records *records, int column);

/* Makes this the record's time, in `field`. */
bool records_set_time(Records *records, Content field, Span written);

/* answers.c ------------------------------------------------------------------------------------
 * The submissions in a file: one for each row, or one for each cell of a form's answers. */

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
