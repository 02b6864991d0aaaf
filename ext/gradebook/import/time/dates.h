/* The date with which a written time begins. */
#ifndef GRIDPUZZLE_TIME_DATES_H
#define GRIDPUZZLE_TIME_DATES_H

#include "gradebook/import/time/calendar.h"
#include "gradebook/import/time/scanner.h"

typedef struct {
    Date date;         /* it may be no real one */
    bool is_ambiguous; /* the month and the day could be the other way round */
} WrittenDate;

/* Takes a date in numbers or in English words, and any weekday beside it. An ambiguous date comes
 * out month first. */
bool take_date(Scanner *scanner, WrittenDate *written);

#endif
