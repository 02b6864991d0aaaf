#include "gradebook/import/time/times.h"

/* The bytes at the start of the text that spell a name, in full or cut to three or more; or 0. */
static size_t spells(Span text, Span name) {
    enum { SHORTEST = 3 };
    size_t same = 0;
    while (same < text.size && same < name.size &&
           to_upper(text.at[same]) == to_upper(name.at[same]))
        same++;
    const bool goes_on =
        same < text.size && (is_letter(text.at[same]) || is_utf8_tail(text.at[same]));
    return same >= SHORTEST && !goes_on ? same : 0;
}

/* Takes a name from one of the lists, whose names are parted by spaces. Returns its list's place
 * from 1; or 0 if it is in none, or is cut so short that it could be in two. */
static int take_name(Scanner *scanner, const char *const *lists, int count) {
    Scanner ahead = *scanner;
    skip_blanks(&ahead);
    size_t longest = 0;
    int found = 0;
    for (int i = 0; i < count && !is_at_digit(&ahead); i++)
        for (Span names = span_of(lists[i]); names.size && work_ok(ahead.work);) {
            const size_t size = spells(ahead.rest, text_take_piece(ahead.work, &names, " "));
            if (size == longest && found != i + 1) found = 0;
            if (size > longest) longest = size, found = i + 1;
        }
    if (!found) return 0;

    span_skip(&ahead.rest, longest);
    if (!take(&ahead, ".")) skip_blanks(&ahead);
    *scanner = ahead;
    return found;
}

/* In English, German, Spanish, French, Portuguese, Italian and Dutch; or as Korean writes it, 3월.
 */
static int take_month(Scanner *scanner) {
    static const char *const months[] = {
        "january januar enero janvier janeiro gennaio januari",
        "february februar febrero février fevereiro febbraio februari",
        "march märz marzo mars março maart",
        "april abril avril aprile",
        "may mai mayo maio maggio mei",
        "june juni junio juin junho giugno",
        "july juli julio juillet julho luglio",
        "august agosto août augustus",
        "september septiembre septembre setembro settembre",
        "october oktober octubre octobre outubro ottobre",
        "november noviembre novembre novembro",
        "december dezember diciembre décembre dezembro dicembre",
    };
    Scanner ahead = *scanner;
    int number;
    skip_blanks(&ahead);
    if (!take_digits(&ahead, 2, &number) || !take(&ahead, "월"))
        return take_name(scanner, months, COUNT_OF(months));
    *scanner = ahead;
    return number;
}

static void skip_weekday(Scanner *scanner) {
    static const char *const names[] = {
        "monday tuesday wednesday thursday friday saturday sunday "
        "montag dienstag mittwoch donnerstag freitag samstag sonntag "
        "lunes martes miércoles jueves viernes sábado domingo "
        "lundi mardi mercredi jeudi vendredi samedi dimanche "
        "월요일 화요일 수요일 목요일 금요일 토요일 일요일 月曜日 火曜日 水曜日 木曜日 金曜日 "
        "土曜日 日曜日"};
    Scanner ahead = *scanner;
    const bool is_bracketed = take(&ahead, "(");
    if (!take_name(&ahead, names, 1) || (is_bracketed && !take(&ahead, ")"))) return;

    take(&ahead, ",");
    *scanner = ahead;
}

/* What may stand between the parts of a date. "de" would be the start of "dec" too. */
static void skip_joiner(Scanner *scanner) {
    if (!take(scanner, "de ") && !take(scanner, ".") && !take(scanner, ",")) skip_blanks(scanner);
}

/* 9 Mar 2026, 9-Mar-26, March 9th, 2026, or 9 de marzo de 2026. */
static bool take_worded_date(Scanner *scanner, Date *date) {
    static const char *const ordinals[] = {"st", "nd", "rd", "th"};
    date->month = take_month(scanner);
    take_digits(scanner, 2, &date->day);
    for (int i = 0; i < COUNT_OF(ordinals); i++)
        if (take(scanner, ordinals[i])) break;

    const bool has_dashes = take(scanner, "-");
    skip_joiner(scanner);
    if (!date->month) date->month = take_month(scanner);
    if (!take(scanner, "-")) skip_joiner(scanner);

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

static bool take_date_alone(Scanner *scanner, WrittenDate *written) {
    const Scanner start = *scanner;
    *written = (WrittenDate){.is_ambiguous = false};
    if (take_numeric_date(scanner, written)) return true;
    *scanner = start;
    if (take_worded_date(scanner, &written->date)) return true;
    *scanner = start;
    return false;
}

/* A weekday is looked for only second, since "Mar" is also a Spanish or a French Tuesday. */
bool take_date(Scanner *scanner, WrittenDate *written) {
    if (!take_date_alone(scanner, written)) {
        skip_weekday(scanner);
        if (!take_date_alone(scanner, written)) return false;
    }
    skip_weekday(scanner);
    return true;
}
