#include "gradebook/import/time/dates.h"

/* Takes one of the names, in full or cut to three letters or more. Returns its place from 1,
 * or 0. */
static int take_name(Scanner *scanner, const char *const *names, int count) {
    enum { SHORTEST = 3 };
    Scanner ahead = *scanner;
    const Span word = take_letters(&ahead);
    for (int i = 0; i < count && word.size >= SHORTEST; i++) {
        size_t same = 0;
        while (same < word.size && to_upper(word.at[same]) == names[i][same]) same++;
        if (same < word.size) continue;

        if (!take(&ahead, ".")) skip_blanks(&ahead);
        *scanner = ahead;
        return i + 1;
    }
    return 0;
}

static int take_month(Scanner *scanner) {
    static const char *const months[] = {"JANUARY",   "FEBRUARY", "MARCH",    "APRIL",
                                         "MAY",       "JUNE",     "JULY",     "AUGUST",
                                         "SEPTEMBER", "OCTOBER",  "NOVEMBER", "DECEMBER"};
    return take_name(scanner, months, COUNT_OF(months));
}

static void skip_weekday(Scanner *scanner) {
    static const char *const english[] = {"MONDAY", "TUESDAY",  "WEDNESDAY", "THURSDAY",
                                          "FRIDAY", "SATURDAY", "SUNDAY"};
    static const char *const korean[] = {"월", "화", "수", "목", "금", "토", "일"};
    Scanner ahead = *scanner;
    const bool is_bracketed = take(&ahead, "(");
    if (is_at_digit(&ahead) || !ahead.rest.size) return;

    bool is_found = take_name(&ahead, english, COUNT_OF(english));
    for (int i = 0; i < COUNT_OF(korean) && !is_found && !is_letter(*ahead.rest.at); i++)
        is_found = take(&ahead, korean[i]);
    take(&ahead, "요일");
    if (!is_found || (is_bracketed && !take(&ahead, ")"))) return;

    take(&ahead, ",");
    *scanner = ahead;
}

/* 9 Mar 2026, 9-Mar-26 or March 9th, 2026. */
static bool take_worded_date(Scanner *scanner, Date *date) {
    static const char *const ordinals[] = {"st", "nd", "rd", "th"};
    date->month = take_month(scanner);
    take_digits(scanner, 2, &date->day);
    for (int i = 0; i < COUNT_OF(ordinals); i++)
        if (take(scanner, ordinals[i])) break;

    const bool has_dashes = take(scanner, "-");
    if (!date->month) date->month = take_month(scanner);
    if (!take(scanner, "-") && !take(scanner, ",")) skip_blanks(scanner);

    /* Two digits are the year only in Excel's form. In "9 Mar 23:59" they are the hour. */
    const int year_digits = take_digits(scanner, 4, &date->year);
    if (year_digits == 2) date->year += 2000;
    return date->month && (year_digits == 4 || (year_digits == 2 && has_dashes));
}

/* The marks that follow each of the three numbers of a date. */
typedef struct {
    const char *first, *second, *last;
} Marks;

static const Marks *take_first_mark(Scanner *scanner) {
    static const Marks all[] = {
        {"-", "-", "."}, {"/", "/", "."}, {".", ".", "."}, {"년", "월", "일"}, {"年", "月", "日"},
    };
    for (int i = 0; i < COUNT_OF(all); i++)
        if (take(scanner, all[i].first)) return &all[i];
    return NULL;
}

static bool take_numeric_date(Scanner *scanner, WrittenDate *written) {
    int first, second, third;
    const int first_digits = take_digits(scanner, 8, &first);
    if (first_digits == 8) {
        written->date = (Date){first / 10000, first / 100 % 100, first % 100};
        return true;
    }

    const Marks *marks = take_first_mark(scanner);
    if (!marks || !take_digits(scanner, 2, &second) || !take(scanner, marks->second)) return false;
    const int third_digits = take_digits(scanner, 4, &third);
    take(scanner, marks->last);

    /* The year comes first or last. Those who write dots and end with it all begin with the day. */
    const char mark = *marks->first;
    const bool may_end_with_year = first_digits <= 2 && strlen(marks->first) == 1;
    if (first_digits == 4 && third_digits <= 2)
        written->date = (Date){first, second, third};
    else if (may_end_with_year && third_digits == 4 && mark == '.')
        written->date = (Date){third, second, first};
    else if (may_end_with_year && third_digits == 4)
        *written = (WrittenDate){{third, first, second}, true};
    else if (may_end_with_year && third_digits == 2 && mark == '/')
        *written = (WrittenDate){{2000 + third, first, second}, true};
    else
        return false;
    return true;
}

bool take_date(Scanner *scanner, WrittenDate *written) {
    *written = (WrittenDate){.is_ambiguous = false};
    skip_weekday(scanner);

    const Scanner start = *scanner;
    if (!take_numeric_date(scanner, written)) {
        *scanner = start;
        if (!take_worded_date(scanner, &written->date)) return false;
    }
    skip_weekday(scanner);
    return true;
}
