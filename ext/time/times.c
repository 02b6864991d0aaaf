#include "time/times.h"

#include <stdio.h>

#include "base/text.h"

typedef struct {
    Work *work;
    Span rest;
} Reader;

typedef struct {
    int year, month, day;
    bool is_ambiguous; /* month and day could be the other way round */
} Date;

/* Takes a word in either case, and the blanks round it. */
static bool take(Reader *reader, const char *word) {
    Span rest = reader->rest;
    text_skip_blanks(reader->work, &rest);
    if (rest.size < strlen(word) || !span_is((Span){rest.at, strlen(word)}, word)) return false;
    span_skip(&rest, strlen(word));
    text_skip_blanks(reader->work, &rest);
    reader->rest = rest;
    return true;
}

/* Takes up to `most` digits, and returns how many. */
static int take_digits(Reader *reader, int most, int *value) {
    int count = 0;
    for (*value = 0; count < most && reader->rest.size && is_digit(*reader->rest.at); count++) {
        *value = *value * 10 + (*reader->rest.at - '0');
        span_skip(&reader->rest, 1);
    }
    return count;
}

static bool is_date(Date date) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return date.month >= 1 && date.month <= 12 && date.day >= 1 &&
           date.day <= days[date.month - 1] + (date.month == 2 && is_leap);
}

static Date swapped(Date date) {
    return (Date){date.year, date.day, date.month, date.is_ambiguous};
}

/* From 1, or 0 if no English month comes next, in full or in three letters. */
static int take_month(Reader *reader) {
    static const char *const months[][2] = {
        {"jan", "uary"},   {"feb", "ruary"}, {"mar", "ch"},    {"apr", "il"},
        {"may", ""},       {"jun", "e"},     {"jul", "y"},     {"aug", "ust"},
        {"sep", "tember"}, {"oct", "ober"},  {"nov", "ember"}, {"dec", "ember"},
    };
    for (int i = 0; i < COUNT_OF(months); i++) {
        if (!take(reader, months[i][0])) continue;
        take(reader, months[i][1]);
        return i + 1;
    }
    return 0;
}

/* 9 Mar 2026, 9-Mar-2026 or March 9, 2026. */
static bool read_worded_date(Reader *reader, Date *date) {
    *date = (Date){.month = take_month(reader)};
    take_digits(reader, 2, &date->day);
    if (!take(reader, "-") && !take(reader, ",")) take(reader, "");
    if (!date->month) date->month = take_month(reader);
    take(reader, "-");
    return date->month && take_digits(reader, 4, &date->year) == 4;
}

/* An ambiguous date comes out month first. */
static bool read_numeric_date(Reader *reader, Date *date) {
    int first, second, third;
    const int first_digits = take_digits(reader, 8, &first);
    if (first_digits == 8) {
        *date = (Date){first / 10000, first / 100 % 100, first % 100, false};
        return true;
    }
    const bool is_korean = take(reader, "년");
    const char *mark = is_korean           ? "월"
                       : take(reader, "-") ? "-"
                       : take(reader, "/") ? "/"
                       : take(reader, ".") ? "."
                                           : NULL;
    if (!mark || !take_digits(reader, 2, &second) || !take(reader, mark)) return false;
    const int third_digits = take_digits(reader, 4, &third);
    if (!take(reader, "일")) take(reader, ".");

    if (first_digits == 4 && third_digits <= 2)
        *date = (Date){first, second, third, false};
    else if (first_digits > 2 || is_korean)
        return false;
    else if (third_digits == 4)
        *date =
            *mark == '.' ? (Date){third, second, first, false} : (Date){third, first, second, true};
    else
        *date = (Date){third_digits == 2 && *mark == '/' ? 2000 + third : -1, first, second, true};
    return date->year >= 0;
}

static bool read_date(Reader *reader, Date *date) {
    const Reader start = *reader;
    if (read_numeric_date(reader, date)) return true;
    *reader = start;
    return read_worded_date(reader, date);
}

/* The hours to add on a 12-hour clock, or -1 if no half of the day is named. */
static int take_half_day(Reader *reader) {
    if (take(reader, "am") || take(reader, "a.m.") || take(reader, "오전")) return 0;
    return take(reader, "pm") || take(reader, "p.m.") || take(reader, "오후") ? 12 : -1;
}

typedef struct {
    int hour, minute, second, millisecond;
} Clock;

static bool read_fraction(Reader *reader, int *millisecond) {
    int digits = take_digits(reader, 3, millisecond), finer;
    if (!digits) return false;
    for (; digits < 3; digits++) *millisecond *= 10;
    take_digits(reader, 9, &finer);
    return true;
}

static bool read_clock(Reader *reader, bool is_compact, Clock *clock) {
    int half_day = take_half_day(reader);
    if (!take_digits(reader, 2, &clock->hour) || !(take(reader, ":") || is_compact) ||
        take_digits(reader, 2, &clock->minute) != 2)
        return false;
    const bool has_colon = take(reader, ":");
    const int second_digits = has_colon || is_compact ? take_digits(reader, 2, &clock->second) : 0;
    if (second_digits == 1 || (has_colon && !second_digits)) return false;
    if (second_digits && (take(reader, ".") || take(reader, ",")) &&
        !read_fraction(reader, &clock->millisecond))
        return false;

    if (half_day < 0) half_day = take_half_day(reader);
    if (half_day >= 0 && clock->hour > 12) return false;
    if (half_day >= 0) clock->hour = clock->hour % 12 + half_day;
    const bool is_midnight =
        clock->hour == 24 && !clock->minute && !clock->second && !clock->millisecond;
    return (clock->hour < 24 || is_midnight) && clock->minute < 60 && clock->second < 60;
}

enum { ZONE_SIZE = 16 };

static bool read_zone(Reader *reader, char zone[ZONE_SIZE]) {
    const bool is_named = take(reader, "Z") || take(reader, "GMT") || take(reader, "UTC");
    const char sign = (char)(take(reader, "+")                        ? '+'
                             : take(reader, "-") || take(reader, "−") ? '-'
                                                                      : 0);
    snprintf(zone, ZONE_SIZE, "%s", is_named ? "Z" : "");
    if (!sign) return true;

    int hours, minutes = 0;
    const int digits = take_digits(reader, 4, &hours);
    if (digits > 2) {
        minutes = hours % 100;
        hours /= 100;
    } else if (!digits || (take(reader, ":") && take_digits(reader, 2, &minutes) != 2)) {
        return false;
    }
    snprintf(zone, ZONE_SIZE, "%c%02d:%02d", sign, hours % 100, minutes % 100);
    return hours <= 14 && minutes < 60;
}

static bool settle_order(Work *work, Span text, DateOrder order, Date *date) {
    if (!date->is_ambiguous || !(is_date(*date) || is_date(swapped(*date)))) return true;
    if (order == ORDER_UNKNOWN)
        return work_fail(work,
                         "%s could have the month or the day first; set 'date_order' to 'mdy' or "
                         "'dmy' in gradebook_setting",
                         text_quote(text).text);
    if (order == ORDER_DMY) *date = swapped(*date);
    return is_date(*date) ||
           work_fail(work,
                     "%s is no date in the order '%s'; correct 'date_order' in gradebook_setting",
                     text_quote(text).text, order == ORDER_DMY ? "dmy" : "mdy");
}

bool time_to_iso(Work *work, Span text, DateOrder order, IsoTime *iso) {
    Reader reader = {work, text_trim(work, text)};
    Date date;
    Clock clock = {0};
    char zone[ZONE_SIZE], fraction[16] = "";
    iso->text[0] = '\0';
    if (!read_date(&reader, &date)) return true;

    const bool has_clock = reader.rest.size, has_t = take(&reader, "T");
    if (!has_t && !take(&reader, ",")) take(&reader, "");
    if (has_clock && !(read_clock(&reader, has_t, &clock) && read_zone(&reader, zone))) return true;
    if (reader.rest.size) return true;
    if (!settle_order(work, text, order, &date)) return false;
    if (!is_date(date)) return true;

    const int size =
        snprintf(iso->text, sizeof iso->text, "%04d-%02d-%02d", date.year, date.month, date.day);
    if (!has_clock) return true;
    if (clock.millisecond) snprintf(fraction, sizeof fraction, ".%03d", clock.millisecond);
    snprintf(iso->text + size, sizeof iso->text - (size_t)size, "T%02d:%02d:%02d%s%s", clock.hour,
             clock.minute, clock.second, fraction, zone);
    return true;
}
