/* Times as people write them. */
#ifndef GRIDPUZZLE_TIME_TIMES_H
#define GRIDPUZZLE_TIME_TIMES_H

#include "core/base/message.h"
#include "core/base/span.h"
#include "core/base/text.h"
#include "core/base/work.h"

/* calendar.c -----------------------------------------------------------------------------------
 * The Gregorian calendar. Days and seconds count from the start of 1970. */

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

/* Scanner --------------------------------------------------------------------------------------
 * Takes the words and digits of a time, one after another. */

typedef struct {
    Work *work;
    Span rest;
} Scanner;

static inline void skip_blanks(Scanner *scanner) {
    text_skip_blanks(scanner->work, &scanner->rest);
}

static inline bool is_at_digit(const Scanner *scanner) {
    return scanner->rest.size && is_digit(*scanner->rest.at);
}

/* Takes a word in either case, and the blanks round it. */
static inline bool take(Scanner *scanner, const char *word) {
    if (is_at_digit(scanner)) return false;
    Scanner ahead = *scanner;
    skip_blanks(&ahead);
    const size_t size = strlen(word);
    if (ahead.rest.size < size || !span_is((Span){ahead.rest.at, size}, word)) return false;

    span_skip(&ahead.rest, size);
    skip_blanks(&ahead);
    *scanner = ahead;
    return true;
}

/* Takes up to `most` digits, and returns how many. */
static inline int take_digits(Scanner *scanner, int most, int *value) {
    assert(most <= 9);
    int count = 0;
    for (*value = 0; count < most && is_at_digit(scanner); count++) {
        *value = *value * 10 + (*scanner->rest.at - '0');
        span_skip(&scanner->rest, 1);
    }
    return count;
}

/* Takes the ASCII letters that come next after any blanks. There may be none. */
static inline Span take_letters(Scanner *scanner) {
    skip_blanks(scanner);
    const char *start = scanner->rest.at;
    while (scanner->rest.size && is_letter(*scanner->rest.at)) span_skip(&scanner->rest, 1);
    return span_between(start, scanner->rest.at);
}

/* dates.c --------------------------------------------------------------------------------------
 * The date with which a written time begins. */

typedef struct {
    Date date;         /* it may be no real one */
    bool is_ambiguous; /* the month and the day could be the other way round */
} WrittenDate;

/* Takes a date in numbers or in English words, and any weekday beside it. An ambiguous date comes
 * out month first. */
bool take_date(Scanner *scanner, WrittenDate *written);

/* zone_names.c ---------------------------------------------------------------------------------
 * The short names of time zones, such as EST. */

enum { MOST_COURSE_OFFSETS = 8 };

/* The offsets from UTC that a course's own zone has over the year, in minutes. */
typedef struct {
    int count;
    int minutes[MOST_COURSE_OFFSETS];
} CourseOffsets;

/* Finds the offset that a name stands for. Of a name with several meanings it takes the one that
 * the course has. False if the name is unknown, or the course does not decide. */
bool zone_name_offset(Span name, const CourseOffsets *course, int *minutes);

/* times.c --------------------------------------------------------------------------------------
 * Times as forms and spreadsheets write them. */

/* How to read 3/9/2026. */
typedef enum { ORDER_UNKNOWN, ORDER_MDY, ORDER_DMY } DateOrder;

/* What a course's settings say about its times. */
typedef struct {
    DateOrder order;
    CourseOffsets offsets;
} TimeSettings;

/* YYYY-MM-DD[THH:MM:SS[.fff][Z|±HH:MM]], or "" for a time that cannot be read. */
typedef struct {
    char text[32];
} IsoTime;

/* Where each part ends in that. */
enum { ISO_DATE_END = 10, ISO_MINUTE_END = 16, ISO_SECOND_END = 19 };

static inline bool iso_has_clock(const IsoTime *iso) { return strlen(iso->text) > ISO_DATE_END; }

/* Whether text is a time in that form already. */
bool time_is_iso(Work *work, Span text);

/* Fails only if the time needs an order that is not known, or is a date only in the other order. */
bool time_to_iso(Work *work, Span text, const TimeSettings *settings, IsoTime *iso);

#endif
