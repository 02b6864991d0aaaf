#include "gradebook/import/time/times.h"
#include "gradebook/import/time/zone.h"

/* EST, or <+09>. */
static bool skip_name(Scanner *scanner) {
    if (!take(scanner, "<")) return take_letters(scanner).size > 0;
    return text_take_piece(scanner->work, &scanner->rest, ">").size > 0;
}

/* [+|-]hh[:mm[:ss]], in seconds. */
static bool take_duration(Scanner *scanner, int *seconds) {
    const int sign = take(scanner, "-") ? -1 : 1;
    take(scanner, "+");
    int hours, minutes = 0, rest = 0;
    if (!take_digits(scanner, 3, &hours)) return false;
    if (take(scanner, ":")) take_digits(scanner, 2, &minutes);
    if (take(scanner, ":")) take_digits(scanner, 2, &rest);
    *seconds = sign * (hours * HOUR + minutes * MINUTE + rest);
    return true;
}

/* POSIX counts an offset westward. */
static bool take_offset(Scanner *scanner, int *offset) {
    int west;
    if (!take_duration(scanner, &west)) return false;
    *offset = -west;
    return true;
}

static bool take_in_range(Scanner *scanner, int lowest, int highest, int *value) {
    return take_digits(scanner, 3, value) && *value >= lowest && *value <= highest;
}

static bool take_day(Scanner *scanner, Switch *when) {
    when->kind = take(scanner, "M")   ? BY_WEEKDAY
                 : take(scanner, "J") ? BY_DAY_OF_365
                                      : BY_DAY_FROM_ZERO;
    if (when->kind != BY_WEEKDAY)
        return take_in_range(scanner, when->kind == BY_DAY_OF_365, 365, &when->day);
    return take_in_range(scanner, 1, 12, &when->month) && take(scanner, ".") &&
           take_in_range(scanner, 1, 5, &when->week) && take(scanner, ".") &&
           take_in_range(scanner, 0, 6, &when->day);
}

/* ,day[/clock] */
static bool take_switch(Scanner *scanner, Switch *when) {
    when->clock = 2 * HOUR;
    return take(scanner, ",") && take_day(scanner, when) &&
           (!take(scanner, "/") || take_duration(scanner, &when->clock));
}

bool zone_rule_read(Work *work, Span text, ZoneRule *rule) {
    Scanner scanner = {work, text};
    if (!skip_name(&scanner) || !take_offset(&scanner, &rule->standard_offset)) return false;
    rule->has_summer_time = scanner.rest.size > 0;
    if (!rule->has_summer_time) return true;

    /* Summer time is an hour ahead, unless it gives its offset. */
    if (!skip_name(&scanner)) return false;
    if (!take_offset(&scanner, &rule->summer_offset))
        rule->summer_offset = rule->standard_offset + HOUR;
    return take_switch(&scanner, &rule->to_summer) && take_switch(&scanner, &rule->to_standard) &&
           !scanner.rest.size;
}

/* From 0 for Sunday. 1970 began on a Thursday. */
static int weekday_of(int64_t days) { return (int)(((days + 4) % 7 + 7) % 7); }

static int64_t day_of(const Switch *when, int year) {
    enum { FIRST_OF_MARCH = 60 };
    const int64_t new_year = date_to_days((Date){year, 1, 1});
    if (when->kind == BY_DAY_FROM_ZERO) return new_year + when->day;
    if (when->kind == BY_DAY_OF_365)
        return new_year + when->day - 1 + (is_leap_year(year) && when->day >= FIRST_OF_MARCH);

    const int64_t first = date_to_days((Date){year, when->month, 1});
    const int days_on = (when->day - weekday_of(first) + 7) % 7 + 7 * (when->week - 1);
    return first + (days_on < days_in_month(year, when->month) ? days_on : days_on - 7);
}

static ZoneChange change_at(const Switch *when, int year, int offset_before, int offset) {
    return (ZoneChange){day_of(when, year) * DAY + when->clock - offset_before, offset};
}

void zone_rule_changes(const ZoneRule *rule, int year, ZoneChange changes[2]) {
    assert(rule->has_summer_time);
    const ZoneChange to_summer =
        change_at(&rule->to_summer, year, rule->standard_offset, rule->summer_offset);
    const ZoneChange to_standard =
        change_at(&rule->to_standard, year, rule->summer_offset, rule->standard_offset);

    /* In the south, a year begins in summer. */
    const bool is_southern = to_standard.at < to_summer.at;
    changes[0] = is_southern ? to_standard : to_summer;
    changes[1] = is_southern ? to_summer : to_standard;
}
