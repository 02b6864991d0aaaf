#include "course/roster.h"

/* Takes all the characters of a class that come next. */
static Span take_run(Span *text, bool (*is_of_class)(char)) {
    const char *start = text->at;
    while (text->size && is_of_class(*text->at)) span_skip(text, 1);
    return span_between(start, text->at);
}

static bool is_no_digit(char c) { return !is_digit(c); }
static bool is_in_field(char c) { return c != '_'; }

/* Digits, and then `ending`. Empty if they are not there. */
static Span take_number(Span *text, const char *ending) {
    const Span digits = take_run(text, is_digit);
    return span_take(text, ending) ? digits : span_of("");
}

/* Whether a database could have counted up to it, unlike the 2 of "part_2". */
static bool is_serial(Span number) { return number.size >= 3 && *number.at != '0'; }

Named named_by_own_number(const Roster *roster, const Download *download) {
    if (download->system != CANVAS && download->system != MOODLE) return (Named){NOBODY};
    const Message alias =
        message_format("%s %.*s", download->system == CANVAS ? "canvas" : "moodle",
                       SPAN_ARGUMENTS(download->number));
    return named_by_word(roster, span_of(alias.text));
}

/* Each of these takes one system's mark from the start of the text, which ends with its file's or
 * folder's name, and notes what the mark tells. The download's owner is what came before it. */

/* doejane_LATE_9001_5550123_main.py, or doejane_9001_text.html for what was typed in. Many a name
 * looks like that, so the less the roster knows of it, the more exact it must be. */
static bool take_canvas_mark(const Roster *roster, Span *text, Download *download) {
    download->is_marked_late = span_take(text, "_LATE") || span_take(text, "_late");
    if (!span_take(text, "_") || !(download->number = take_number(text, "_")).size) return false;

    const bool is_typed = span_is(*text, "text.html") || span_is(*text, "link.html");
    const Span upload = is_typed ? download->number : take_number(text, "_");
    if (!upload.size) return false;
    download->takes_feedback = !is_typed;
    if (!is_typed) download->attachment = upload;
    if (named_by_own_number(roster, download).count != NOBODY) return true;
    return is_serial(download->number) && *upload.at != '0' &&
           (roster->is_from_canvas || (is_serial(upload) && !span_holds(download->owner, "_")));
}

/* doe_jane9001_question_42_5550123_main.py */
static bool take_canvas_quiz_mark(const Roster *roster, Span *text, Download *download) {
    download->number = take_number(text, "_question_");
    const bool has_question = download->number.size && take_number(text, "_").size;
    const Span upload = has_question ? take_number(text, "_") : span_of("");
    return roster->is_from_canvas ? upload.size : is_serial(upload);
}

/* LATE_anon_Xk3pQ_5550123_main.py */
static bool take_anonymous_canvas_mark(const Roster *roster, Span *text, Download *download) {
    enum { CODE_SIZE = 5 };
    (void)roster;
    download->is_anonymous = download->takes_feedback = true;
    download->is_marked_late = span_take(text, "LATE_");
    if (download->owner.size || !span_take(text, "anon_")) return false;

    download->owner = take_run(text, is_in_field);
    return download->owner.size == CODE_SIZE && span_take(text, "_") &&
           is_serial(download->attachment = take_number(text, "_"));
}

/* Jane Doe_77_assignsubmission_file/main.py, or Jane Doe_77_assignsubmission_file_main.py */
static bool take_moodle_mark(const Roster *roster, Span *text, Download *download) {
    (void)roster;
    if (!span_take(text, "_")) return false;
    download->number = take_number(text, "_assignsubmission_");
    take_run(text, is_letter);
    span_take(text, "_");
    download->takes_feedback = true;
    return download->number.size;
}

static bool is_in_stamp(char c) { return is_digit(c) || c == '-'; }

/* Mazes_jdoe_attempt_2026-03-16-22-01-00_main.py. Other languages have another word. */
static bool take_blackboard_mark(const Roster *roster, Span *text, Download *download) {
    (void)roster;
    if (!span_take(text, "_")) return false;
    const Span word = take_run(text, is_in_field);
    if (!word.size || is_digit(*word.at) || !span_take(text, "_")) return false;

    download->time = take_run(text, is_in_stamp);
    const bool ends_well = span_take(text, "_") || span_is(*text, ".txt");
    if (span_is(word, "attempt")) return download->time.size >= strlen("2026-03-16");
    return download->time.size == strlen("2026-03-16-22-01-00") && ends_well &&
           span_holds(download->owner, "_");
}

/* Takes the "1234-567 - " that starts a name of Brightspace's. The first number is the student's.
 */
static bool take_brightspace_numbers(Span *name, Span *number) {
    Span rest = *name;
    const Span first = take_number(&rest, "-");
    if (!first.size || !take_number(&rest, " - ").size) return false;
    *name = rest;
    *number = first;
    return true;
}

static bool is_year(Span digits) { return digits.size == 4 && span_starts(digits, "20"); }

/* In any language, it has a year and two more numbers. */
static bool looks_like_time(Span text) {
    int numbers = 0;
    bool has_year = false;
    for (take_run(&text, is_no_digit); text.size; take_run(&text, is_no_digit), numbers++)
        has_year |= is_year(take_run(&text, is_digit));
    return has_year && numbers >= 3;
}

/* 1234-567 - Jane Doe - Mar 16, 2026 1001 PM - main.py. Only an English time tells it without
 * those numbers. */
static bool take_brightspace_mark(const Roster *roster, Span *text, Download *download) {
    (void)roster;
    span_take(text, " ");
    if (!span_take(text, "- ")) return false;

    const char *start = text->at;
    bool has_half_day = false;
    while (text->size && !span_starts(*text, " - ") && !span_starts(*text, "- ") && !has_half_day)
        if (!(has_half_day = span_take(text, " AM") || span_take(text, " PM"))) span_skip(text, 1);
    download->time = span_between(start, text->at);
    span_take(text, " - ");
    return looks_like_time(download->time) &&
           (take_brightspace_numbers(&download->owner, &download->number) || has_half_day);
}

static const struct {
    System system;
    bool (*take_mark)(const Roster *roster, Span *text, Download *download);
} marks[] = {
    {CANVAS, take_canvas_mark},           {CANVAS, take_canvas_quiz_mark},
    {CANVAS, take_anonymous_canvas_mark}, {MOODLE, take_moodle_mark},
    {BLACKBOARD, take_blackboard_mark},   {BRIGHTSPACE, take_brightspace_mark},
};

/* Each of these looks at one `name` in a path. */

static Download marked_in(const Roster *roster, Span path, Span name) {
    for (Span from = name; from.size; span_skip(&from, 1))
        for (int i = 0; i < COUNT_OF(marks); i++) {
            Download found = {marks[i].system,
                              span_between(path.at, name.at),
                              span_between(name.at, from.at),
                              .number = span_of(""),
                              .attachment = span_of(""),
                              .time = span_of("")};
            Span text = from;
            if (!marks[i].take_mark(roster, &text, &found)) continue;
            found.rest = span_between(text.at, span_end(path));
            return found;
        }
    return (Download){NO_SYSTEM};
}

/* mazes-submissions/mazes-jdoe */
static bool is_in_classroom_folder(Span folders, Span name) {
    static const char ending[] = "submissions/";
    if (folders.size <= strlen(ending)) return false;
    const Span before = {folders.at, folders.size - strlen(ending)};
    const Span title = span_after_last(before, '/');
    return span_is(span_between(span_end(before), span_end(folders)), ending) && title.size &&
           title.size < name.size && span_equals(title, (Span){name.at, title.size});
}

/* These systems' names have no mark, or it cannot be read. */
static Download unmarked_in(const Roster *roster, Span path, Span name) {
    enum { FEWEST_GRADESCOPE_DIGITS = 5 };
    const bool is_folder = span_end(name) < span_end(path);
    Download found = {NO_SYSTEM,   span_between(path.at, name.at),
                      name,        span_between(span_end(name), span_end(path)),
                      span_of(""), span_of(""),
                      span_of("")};
    Span rest = name;
    if (take_brightspace_numbers(&found.owner, &found.number) && is_serial(found.number)) {
        found.system = BRIGHTSPACE;
        for (rest = found.owner; rest.size && !span_starts(rest, " - ");) span_skip(&rest, 1);
        found.owner = span_between(found.owner.at, rest.at);
        if (!rest.size) found.system = NO_SYSTEM;
    } else if (is_folder && span_take(&rest, "submission_")) {
        found.is_anonymous = true;
        if (take_run(&rest, is_digit).size >= FEWEST_GRADESCOPE_DIGITS) found.system = GRADESCOPE;
    } else if (is_folder && span_holds(name, "-") && !span_holds(name, "-submissions") &&
               (roster->is_from_classroom || is_in_classroom_folder(found.folders, name))) {
        found.system = CLASSROOM;
    }
    return found;
}

static Download first_found(const Roster *roster, Span path,
                            Download (*find)(const Roster *, Span path, Span name)) {
    for (const char *start = path.at, *end; start < span_end(path); start = end + 1) {
        for (end = start; end < span_end(path) && *end != '/';) end++;
        const Download found = find(roster, path, span_between(start, end));
        if (found.system != NO_SYSTEM) return found;
    }
    return (Download){NO_SYSTEM};
}

Download download_of(const Roster *roster, Span path) {
    const Download marked = first_found(roster, path, marked_in);
    return marked.system != NO_SYSTEM ? marked : first_found(roster, path, unmarked_in);
}

/* Times ---------------------------------------------------------------------------------------- */

/* A file's name cannot hold a colon, so 10:01 has become 1001, 10_01 or 10h01. */
static Message with_colon(Span time) {
    Span before = {time.at, 0}, last = before;
    for (Span rest = time; take_run(&rest, is_no_digit), rest.size;) {
        before = last;
        last = take_run(&rest, is_digit);
    }
    if (last.size < 2 || (last.size == 2 && before.size > 2))
        return message_format("%.*s", SPAN_ARGUMENTS(time));

    const char *minute = span_end(last) - 2, *hour_end = last.size > 2 ? minute : span_end(before);
    return message_format("%.*s:%.*s", SPAN_ARGUMENTS(span_between(time.at, hour_end)),
                          SPAN_ARGUMENTS(span_between(minute, span_end(time))));
}

Message download_time(const Download *download) {
    const Span time = download->time;
    if (download->system == BRIGHTSPACE) return with_colon(time);
    if (time.size != strlen("2026-03-16-22-01-00")) return message_format("%s", "");
    return message_format("%.10s %.2s:%.2s:%.2s", time.at, time.at + 11, time.at + 14,
                          time.at + 17);
}
