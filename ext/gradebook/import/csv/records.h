/* A file's rows, with each field in its stored form. */
#ifndef GRIDPUZZLE_CSV_RECORDS_H
#define GRIDPUZZLE_CSV_RECORDS_H

#include "gradebook/import/csv/header.h"
#include "gradebook/import/csv/values.h"
#include "gradebook/import/time/times.h"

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

#endif
