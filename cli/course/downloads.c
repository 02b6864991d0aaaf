#include "course/downloads.h"

#include <regex.h>

#define TWO "([0-9]{2})"

typedef struct {
    System system;
    const char *mark;
    const char *alias, *time; /* a digit stands for that group of the mark */
} Layout;

static const Layout layouts[] = {
    /* doejane_LATE_9001_5550123_main.py, or doejane_9001_text.html for what was typed in */
    {CANVAS, "(_LATE|_late)?_([0-9]+)_([0-9]+_|text[.]html$|link[.]html$)", "canvas 2", ""},
    /* doe_jane9001_question_42_5550123_main.py, from a quiz */
    {CANVAS, "([0-9]+)_question_[0-9]+_[0-9]+_", "canvas 1", ""},
    /* Jane Doe_77_assignsubmission_file/main.py */
    {MOODLE, "_[0-9]+_assignsubmission_", "", ""},
    /* Mazes_jdoe_attempt_2026-03-16-22-01-00_main.py */
    {BLACKBOARD, "_attempt_([0-9]{4})-" TWO "-" TWO "-" TWO "-" TWO "-" TWO, "", "1-2-3 4:5:6"},
    /* 1234-567 - Jane Doe - Mar 16, 2026 1001 PM - main.py */
    {BRIGHTSPACE, " ?- ([A-Za-z]{3,9})[.]? ([0-9]{1,2}, [0-9]{4}) ([0-9]{1,2})[_:]?" TWO " ([AP]M)",
     "", "1 2 3:4 5"},
};

enum { GROUPS = 7 };

static bool find_mark(const char *path, const Layout *layout, regmatch_t groups[GROUPS]) {
    regex_t mark;
    if (regcomp(&mark, layout->mark, REG_EXTENDED) != 0) return false;
    const bool is_found = regexec(&mark, path, GROUPS, groups, 0) == 0;
    regfree(&mark);
    return is_found;
}

static Message expand(const char *template, const char *path, const regmatch_t groups[GROUPS]) {
    Message text = {""};
    for (const char *c = template; *c; c++) {
        const regmatch_t *group = is_digit(*c) ? &groups[*c - '0'] : NULL;
        text = message_format("%s%.*s", text.text, group ? group->rm_eo - group->rm_so : 1,
                              group ? path + group->rm_so : c);
    }
    return text;
}

static Download download_of(const char *path, const Layout *layout,
                            const regmatch_t groups[GROUPS]) {
    const System system = layout->system;
    const Span mark = span_between(path + groups[0].rm_so, path + groups[0].rm_eo);
    const char *start = mark.at;
    while (start > path && start[-1] != '/') start--;

    /* Brightspace's own numbers come first. */
    const size_t numbers = system == BRIGHTSPACE ? strspn(start, "0123456789- ") : 0;
    return (Download){
        .system = system,
        .folders = span_between(path, start),
        .owner = span_between(start + smaller((int64_t)numbers, mark.at - start), mark.at),
        .mark = mark,
        .alias = expand(layout->alias, path, groups),
        .time = expand(layout->time, path, groups),
        .is_receipt = system == BLACKBOARD && strcmp(span_end(mark), ".txt") == 0,
    };
}

bool download_recognise(const char *path, bool is_from_canvas, Download *download) {
    bool is_found = false;
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        regmatch_t groups[GROUPS];
        if (layout->system == CANVAS && !is_from_canvas) continue;
        if (!find_mark(path, layout, groups)) continue;
        if (!is_found || path + groups[0].rm_so < download->mark.at)
            *download = download_of(path, layout, groups);
        is_found = true;
    }
    return is_found;
}
