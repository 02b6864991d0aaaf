#include "gradebook/import/csv/fields.h"

static bool is_joiner(char c) { return c == '_' || c == '-' || c == '.'; }

/* Steps over blanks, and over any joiner but the one that is wanted. */
static void skip_spacing(Work *work, Span *text, char wanted) {
    for (text_skip_blanks(work, text); text->size && is_joiner(*text->at) && *text->at != wanted;) {
        span_skip(text, 1);
        text_skip_blanks(work, text);
    }
}

static void skip_number(Span *text) {
    while (text->size && (is_digit(*text->at) || *text->at == '.' || *text->at == ','))
        span_skip(text, 1);
}

/* Takes the text that the pattern matches up to its next *, or its end. */
static bool take_literal_part(Work *work, Span *text, Span *pattern) {
    for (; pattern->size && *pattern->at != '*'; span_skip(pattern, 1)) {
        const char wanted = *pattern->at;
        if (wanted == ' ') continue;
        skip_spacing(work, text, wanted);
        if (wanted == '%')
            skip_number(text);
        else if (text->size && to_upper(*text->at) == to_upper(wanted))
            span_skip(text, 1);
        else
            return false;
    }
    if (!pattern->size) skip_spacing(work, text, 0);
    return pattern->size || !text->size;
}

bool matches_pattern(Work *work, Span text, Span pattern) {
    enum { LONGEST_TEXT = 4096 }; /* after a *, matching is tried at every byte */
    if (text.size > LONGEST_TEXT || !take_literal_part(work, &text, &pattern)) return false;

    /* The part after each * is taken at the first place where it fits. */
    while (span_take(&pattern, "*") && pattern.size) {
        for (Span from = text, part = pattern;; span_skip(&from, 1)) {
            text = from;
            pattern = part;
            if (take_literal_part(work, &text, &pattern)) break;
            if (!from.size || !work_spend(work, 10)) return false;
        }
    }
    return true;
}

/* Every row of a file comes here, so most patterns are turned down by their first letter. */
static bool starts_otherwise(Span text, char first) {
    return text.size && is_letter(*text.at) && first != '*' && first != '%' &&
           to_upper(*text.at) != to_upper(first);
}

bool matches_any(Work *work, Span text, const char *patterns) {
    for (const char *at = patterns; at && *at; at += *at == '|') {
        const Span pattern = {at, strcspn(at, "|")};
        if (!starts_otherwise(text, *at) && matches_pattern(work, text, pattern)) return true;
        at += pattern.size;
    }
    return false;
}

bool same_but_for_blanks(Work *work, Span a, Span b) {
    for (;; span_skip(&a, 1), span_skip(&b, 1)) {
        text_skip_blanks(work, &a);
        text_skip_blanks(work, &b);
        if (!a.size || !b.size || to_upper(*a.at) != to_upper(*b.at)) return !a.size && !b.size;
    }
}
