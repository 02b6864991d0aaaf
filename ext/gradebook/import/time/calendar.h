/* The Gregorian calendar. Days and seconds count from the start of 1970. */
#ifndef GRIDPUZZLE_TIME_CALENDAR_H
#define GRIDPUZZLE_TIME_CALENDAR_H

#include "core/base/message.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR }; /* in seconds */

typedef struct {
    int year, month, day; /* the last two from 1 */
} Date;

bool is_leap_year(int year);
int days_in_month(int year, int month);
bool date_is_real(Date date);

/* For years from 1 on. */
int64_t date_to_days(Date date);
Date date_from_days(int64_t days);

/* An offset from UTC, given in minutes, as +09:00. */
Message offset_text(int minutes);

#endif
