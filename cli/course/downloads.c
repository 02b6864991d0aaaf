#include "course/downloads.h"

#include <limits.h>

/* Takes up to `most` characters of a class, as `*run`. False if there are fewer than `fewest`. */
static bool take_run(Span *text, bool (*is_of_class)(char), int fewest, int most, Span *run) {
    int count = 0;
    while (count < most && (size_t)count < text->size && is_of_class(text->at[count])) count++;
    *run = (Span){text->at, (size_t)count};
    span_skip(text, run->size);
    return count >= fewest;
}

static bool take_number(Span *text, Span *digits) {
    return take_run(text, is_digit, 1, INT_MAX, digits);
}

/* Digits, and then `ending`. */
static bool skip_number(Span *text, const char *ending) {
    return take_number(text, &(Span){0}) && span_take(text, ending);
}

/* Each of these takes one system's mark from the start of the text, and notes what it tells. */

/* doejane_LATE_9001_5550123_main.py, or doejane_9001_text.html for what was typed in */
static bool take_canvas_mark(Span *text, Download *download) {
    Span id;
    if (!span_take(text, "_LATE")) span_take(text, "_late");
    if (!span_take(text, "_") || !take_number(text, &id) || !span_take(text, "_")) return false;

    download->alias = message_format("canvas %.*s", SPAN_ARGUMENTS(id));
    if (span_take(text, "text.html") || span_take(text, "link.html")) return !text->size;
    return skip_number(text, "_");
}

/* doe_jane9001_question_42_5550123_main.py */
static bool take_canvas_quiz_mark(Span *text, Download *download) {
    Span id;
    if (!take_number(text, &id) || !span_take(text, "_question_")) return false;

    download->alias = message_format("canvas %.*s", SPAN_ARGUMENTS(id));
    const bool has_question = skip_number(text, "_");
    return has_question && skip_number(text, "_");
}

/* Jane Doe_77_assignsubmission_file/main.py */
static bool take_moodle_mark(Span *text, Download *download) {
    (void)download;
    return span_take(text, "_") && skip_number(text, "_assignsubmission_");
}

/* Mazes_jdoe_attempt_2026-03-16-22-01-00_main.py */
static bool take_blackboard_mark(Span *text, Download *download) {
    Span year, part;
    if (!span_take(text, "_attempt_") || !take_run(text, is_digit, 4, 4, &year)) return false;

    download->time = message_format("%.4s", year.at);
    for (const char *separator = "-- ::"; *separator; separator++) {
        if (!span_take(text, "-") || !take_run(text, is_digit, 2, 2, &part)) return false;
        download->time = message_format("%s%c%.2s", download->time.text, *separator, part.at);
    }
    download->is_receipt = span_equals(*text, span_of(".txt"));
    return true;
}

/* 1001, 10_01 or 10:01 */
static bool take_clock(Span *text, Span *hour, Span *minute) {
    if (!take_run(text, is_digit, 1, 4, hour)) return false;
    if (hour->size <= 2)
        return (span_take(text, "_") || span_take(text, ":")) &&
               take_run(text, is_digit, 2, 2, minute);

    hour->size -= 2;
    *minute = (Span){span_end(*hour), 2};
    return true;
}

/* 1234-567 - Jane Doe - Mar 16, 2026 1001 PM - main.py */
static bool take_brightspace_mark(Span *text, Download *download) {
    Span month, day, year, hour, minute;
    span_take(text, " ");
    if (!span_take(text, "- ") || !take_run(text, is_letter, 3, 9, &month)) return false;
    span_take(text, ".");
    if (!span_take(text, " ") || !take_run(text, is_digit, 1, 2, &day) || !span_take(text, ", ") ||
        !take_run(text, is_digit, 4, 4, &year) || !span_take(text, " ") ||
        !take_clock(text, &hour, &minute))
        return false;

    download->time =
        message_format("%.*s %.*s, %.4s %.*s:%.2s%.3s", SPAN_ARGUMENTS(month), SPAN_ARGUMENTS(day),
                       year.at, SPAN_ARGUMENTS(hour), minute.at, text->at);
    return span_take(text, " AM") || span_take(text, " PM");
}

static const struct {
    System system;
    bool (*take_mark)(Span *text, Download *download);
} layouts[] = {
    {CANVAS, take_canvas_mark},           {CANVAS, take_canvas_quiz_mark},
    {MOODLE, take_moodle_mark},           {BLACKBOARD, take_blackboard_mark},
    {BRIGHTSPACE, take_brightspace_mark},
};

static void find_owner(const char *path, Download *download) {
    const char *mark = download->mark.at, *start = mark;
    while (start > path && start[-1] != '/') start--;

    /* Brightspace's own numbers come first. */
    const size_t numbers = download->system == BRIGHTSPACE ? strspn(start, "0123456789- ") : 0;
    download->folders = span_between(path, start);
    download->owner = span_between(start + smaller((int64_t)numbers, mark - start), mark);
}

bool download_recognise(const char *path, bool is_from_canvas, Download *download) {
    for (Span from = span_of(path); from.size; span_skip(&from, 1))
        for (int i = 0; i < COUNT_OF(layouts); i++) {
            Download found = {layouts[i].system};
            Span rest = from;
            if (found.system == CANVAS && !is_from_canvas) continue;
            if (!layouts[i].take_mark(&rest, &found)) continue;

            found.mark = span_between(from.at, rest.at);
            find_owner(path, &found);
            *download = found;
            return true;
        }
    return false;
}
