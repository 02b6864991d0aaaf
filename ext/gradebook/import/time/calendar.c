#include <stdlib.h>

#include "gradebook/import/time/times.h"

bool is_leap_year(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

int days_in_month(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    assert(month >= 1 && month <= 12);
    return days[month - 1] + (month == 2 && is_leap_year(year));
}

bool date_is_real(Date date) {
    return date.month >= 1 && date.month <= 12 && date.day >= 1 &&
           date.day <= days_in_month(date.year, date.month);
}

static int64_t days_before_year(int year) {
    const int64_t past = year - 1;
    return 365 * past + past / 4 - past / 100 + past / 400;
}

int64_t date_to_days(Date date) {
    assert(date.year >= 1);
    int64_t days = days_before_year(date.year) - days_before_year(1970) + date.day - 1;
    for (int month = 1; month < date.month; month++) days += days_in_month(date.year, month);
    return days;
}

Date date_from_days(int64_t days) {
    /* Guess a year that is not too late, and count on from there. */
    Date date = {(int)(1969 + days / (days < 0 ? 365 : 366)), 1, 1};
    while (date_to_days((Date){date.year + 1, 1, 1}) <= days) date.year++;

    date.day += (int)(days - date_to_days(date));
    while (date.day > days_in_month(date.year, date.month))
        date.day -= days_in_month(date.year, date.month++);
    return date;
}

Message offset_text(int minutes) {
    return message_format("%c%02d:%02d", minutes < 0 ? '-' : '+', abs(minutes) / 60,
                          abs(minutes) % 60);
}
