#include "gradebook/import/time/times.h"

typedef struct {
    WrittenDate day;
    bool has_clock;
    int hour, minute, second, millisecond;
    enum { NO_ZONE, IN_UTC, AT_OFFSET } zone;
    int offset; /* in minutes */
} Time;

enum { NO_HALF_DAY = -1 };

/* The hours to add on a 12-hour clock, or NO_HALF_DAY. */
static int take_half_day(Scanner *scanner) {
    static const char *const words[][2] = {
        {"am", "pm"},     {"a.m.", "p.m."}, {"a. m.", "p. m."}, {"a.\u00A0m.", "p.\u00A0m."},
        {"오전", "오후"}, {"午前", "午後"}, {"上午", "下午"},
    };
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (take(scanner, words[i][0])) return 0;
        if (take(scanner, words[i][1])) return 12;
    }
    return NO_HALF_DAY;
}

/* Digits finer than a millisecond are dropped. */
static bool take_fraction(Scanner *scanner, int *millisecond) {
    int digits = take_digits(scanner, 3, millisecond), finer;
    if (!digits) return false;
    for (; digits < 3; digits++) *millisecond *= 10;
    take_digits(scanner, 9, &finer);
    return true;
}

/* After the T of ISO 8601, a clock may be compact: 235907. */
static bool take_minute_and_second(Scanner *scanner, bool may_be_compact, Time *time) {
    if (take_digits(scanner, 2, &time->minute) != 2) return false;
    if (!take(scanner, ":") && !(may_be_compact && is_at_digit(scanner))) return true;

    if (take_digits(scanner, 2, &time->second) != 2) return false;
    return !(take(scanner, ".") || take(scanner, ",")) ||
           take_fraction(scanner, &time->millisecond);
}

static bool take_clock(Scanner *scanner, bool may_be_compact, Time *time) {
    int half_day = take_half_day(scanner);
    if (!take_digits(scanner, 2, &time->hour)) return false;
    const bool has_minute = take(scanner, ":") || (may_be_compact && is_at_digit(scanner));
    if (has_minute && !take_minute_and_second(scanner, may_be_compact, time)) return false;

    /* An hour alone is a time only as in "5 PM". */
    if (half_day == NO_HALF_DAY) half_day = take_half_day(scanner);
    if (half_day == NO_HALF_DAY ? !has_minute : time->hour > 12) return false;
    if (half_day != NO_HALF_DAY) time->hour = time->hour % 12 + half_day;

    const bool is_midnight =
        time->hour == 24 && !time->minute && !time->second && !time->millisecond;
    return (time->hour < 24 || is_midnight) && time->minute < 60 && time->second < 60;
}

/* After the sign: 9, 09, 0930 or 9:30. */
static bool take_offset(Scanner *scanner, int sign, Time *time) {
    enum { MOST_HOURS = 14 };
    int hours, minutes = 0;
    const int digits = take_digits(scanner, 4, &hours);
    if (digits > 2) {
        minutes = hours % 100;
        hours /= 100;
    } else if (!digits || (take(scanner, ":") && take_digits(scanner, 2, &minutes) != 2)) {
        return false;
    }

    time->zone = AT_OFFSET;
    time->offset = sign * (hours * 60 + minutes);
    return hours <= MOST_HOURS && minutes < 60;
}

static bool take_zone(Scanner *scanner, const CourseOffsets *course, Time *time) {
    const bool is_bracketed = take(scanner, "(");
    const Span name = take_letters(scanner);
    if (span_is(name, "Z") || span_is(name, "GMT") || span_is(name, "UTC")) time->zone = IN_UTC;

    if (name.size && time->zone != IN_UTC) {
        time->zone = AT_OFFSET;
        if (!zone_name_offset(name, course, &time->offset)) return false;
    } else if (take(scanner, "+")) {
        if (!take_offset(scanner, 1, time)) return false;
    } else if (take(scanner, "-") || take(scanner, "−")) {
        if (!take_offset(scanner, -1, time)) return false;
    }
    if (is_bracketed) return take(scanner, ")");

    /* JavaScript adds the zone's long name: GMT+0900 (Korean Standard Time). */
    if (time->zone == AT_OFFSET && take(scanner, "("))
        text_take_piece(scanner->work, &scanner->rest, ")");
    return true;
}

static bool read_written(Scanner scanner, const CourseOffsets *course, Time *time) {
    if (!take_date(&scanner, &time->day)) return false;
    time->has_clock = scanner.rest.size > 0;
    if (!time->has_clock) return true;

    const bool has_t = take(&scanner, "T");
    if (!has_t) {
        take(&scanner, ",");
        if (!take(&scanner, "at")) skip_blanks(&scanner);
    }
    return take_clock(&scanner, has_t, time) && take_zone(&scanner, course, time) &&
           !scanner.rest.size;
}

/* A spreadsheet counts days from 30 December 1899, and the clock is the fraction: 46090.5. Only the
 * numbers of this century are taken for times. */
static bool read_serial(Scanner scanner, Time *time) {
    enum { FRACTION_DIGITS = 9, FRACTION_UNIT = 1000000000 };
    int days, fraction = 0, finer;
    if (take_digits(&scanner, 5, &days) != 5) return false;
    if (take(&scanner, ".") || take(&scanner, ",")) {
        int digits = take_digits(&scanner, FRACTION_DIGITS, &fraction);
        for (; digits < FRACTION_DIGITS; digits++) fraction *= 10;
        take_digits(&scanner, 9, &finer);
    }

    /* To the nearest second, since 23:59:00 is no whole number of billionths. */
    const int seconds = (int)(((int64_t)fraction * DAY + FRACTION_UNIT / 2) / FRACTION_UNIT);
    *time = (Time){
        .day.date = date_from_days(date_to_days((Date){1899, 12, 30}) + days + seconds / DAY),
        .has_clock = fraction > 0,
        .hour = seconds % DAY / HOUR,
        .minute = seconds % HOUR / MINUTE,
        .second = seconds % MINUTE,
    };
    return !scanner.rest.size && time->day.date.year / 100 == 20;
}

static bool settle_order(Work *work, Span text, DateOrder order, WrittenDate *day) {
    const Date day_first = {day->date.year, day->date.day, day->date.month};
    if (!day->is_ambiguous || !(date_is_real(day->date) || date_is_real(day_first))) return true;
    if (order == ORDER_UNKNOWN)
        return work_fail(work,
                         "a date like %s needs the order of month and day; set 'date_order' to "
                         "'mdy' or 'dmy' in gradebook_setting",
                         text_quote(text).text);

    if (order == ORDER_DMY) day->date = day_first;
    return date_is_real(day->date) ||
           work_fail(work,
                     "%s is no date in the order '%s'; correct 'date_order' in gradebook_setting",
                     text_quote(text).text, order == ORDER_DMY ? "dmy" : "mdy");
}

/* Writes a mark, if it is not 0, and a number with leading zeros. A file may have a million times,
 * and printf would take longer than all the rest of reading it. */
static char *put(char *out, char mark, int number, int digits) {
    if (mark) *out++ = mark;
    for (int i = digits - 1; i >= 0; i--, number /= 10) out[i] = (char)('0' + number % 10);
    return out + digits;
}

static void write_iso(const Time *time, IsoTime *iso) {
    const Date date = time->day.date;
    char *out = put(put(put(iso->text, 0, date.year, 4), '-', date.month, 2), '-', date.day, 2);
    if (time->has_clock)
        out = put(put(put(out, 'T', time->hour, 2), ':', time->minute, 2), ':', time->second, 2);
    if (time->millisecond) out = put(out, '.', time->millisecond, 3);

    const int offset = time->offset < 0 ? -time->offset : time->offset;
    if (time->zone == IN_UTC) *out++ = 'Z';
    if (time->zone == AT_OFFSET)
        out = put(put(out, time->offset < 0 ? '-' : '+', offset / 60, 2), ':', offset % 60, 2);
    *out = '\0';
}

bool time_to_iso(Work *work, Span text, const TimeSettings *settings, IsoTime *iso) {
    const Scanner scanner = {work, text_trim(work, text)};
    Time time = {.zone = NO_ZONE};
    iso->text[0] = '\0';
    if (!read_written(scanner, &settings->offsets, &time) && !read_serial(scanner, &time))
        return true;

    if (!settle_order(work, text, settings->order, &time.day)) return false;
    if (date_is_real(time.day.date)) write_iso(&time, iso);
    return true;
}

bool time_is_iso(Work *work, Span text) {
    static const TimeSettings any = {ORDER_MDY};
    IsoTime iso;
    if (!time_to_iso(work, text, &any, &iso)) work_forgive(work);
    return text.size && span_is(text, iso.text);
}
