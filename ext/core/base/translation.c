#include "core/base/translation.h"

#include "core/base/text.h"

enum { MOST_BLANKS = 9 };

typedef struct {
    Span english, translated;
    Span blanks[MOST_BLANKS]; /* what the text has in their places */
} Entry;

static bool take_entry(Work *work, Span *catalog, Entry *entry) {
    if (!catalog->size) return false; /* English has no catalog, so `at` may be NULL */
    do entry->english = text_take_line(work, catalog);
    while (catalog->size && (!entry->english.size || span_starts(entry->english, "//")));
    entry->translated = text_take_line(work, catalog);
    return entry->translated.size > 0;
}

static bool starts_with_blank(Span pattern) {
    return span_starts(pattern, "%d") || span_starts(pattern, "%s");
}

static size_t size_before_blank(Span pattern) {
    const char *start = pattern.at;
    while (pattern.size && !starts_with_blank(pattern)) span_skip(&pattern, 1);
    return (size_t)(pattern.at - start);
}

/* Such as -1, 0.25 or 16,777,216. */
static size_t size_of_number(Span text) {
    size_t size = 0;
    for (size_t i = span_starts(text, "-"); i < text.size; i++) {
        if (is_digit(text.at[i]))
            size = i + 1;
        else if (!size || (text.at[i] != '.' && text.at[i] != ','))
            break;
    }
    return size;
}

/* A %s takes as little as it can. */
/* NOLINTNEXTLINE(misc-no-recursion): once for each blank */
static bool matches(Span pattern, Span text, Span *blanks, int room) {
    for (; pattern.size && !starts_with_blank(pattern); span_skip(&pattern, 1), span_skip(&text, 1))
        if (!text.size || *text.at != *pattern.at) return false;
    if (!pattern.size) return !text.size;

    const bool is_number = pattern.at[1] == 'd';
    const size_t least = is_number ? size_of_number(text) : 0, most = is_number ? least : text.size;
    if (!room || (is_number && !least)) return false;

    span_skip(&pattern, 2);
    for (size_t size = least; size <= most; size++) {
        *blanks = (Span){text.at, size};
        if (matches(pattern, (Span){text.at + size, text.size - size}, blanks + 1, room - 1))
            return true;
    }
    return false;
}

static bool is_better(Span pattern, Span other) {
    const size_t start = size_before_blank(pattern), other_start = size_before_blank(other);
    return start != other_start ? start > other_start : pattern.size > other.size;
}

/* It has no translation if none matches. */
static Entry find_entry(Work *work, Span catalog, Span line) {
    Entry best = {span_of(""), span_of("")};
    for (Entry entry = best; take_entry(work, &catalog, &entry);)
        if (matches(entry.english, line, entry.blanks, MOST_BLANKS) &&
            is_better(entry.english, best.english))
            best = entry;
    return best;
}

/* A line longer than any of our messages is left as it is, since matching it would be slow. */
/* NOLINTNEXTLINE(misc-no-recursion): a blank is shorter than its line */
static void translate_line(Span catalog, Span line, Buffer *out) {
    enum { LONGEST_LINE = 2 * MESSAGE_SIZE };
    const Entry entry =
        find_entry(out->work, line.size <= LONGEST_LINE ? catalog : span_of(""), line);
    if (!entry.translated.size) buffer_add(out, line.at, line.size);

    for (Span rest = entry.translated; rest.size && buffer_ok(out);) {
        const Span words = text_take_piece(out->work, &rest, "{");
        buffer_add(out, words.at, words.size);

        const Span number = text_take_piece(out->work, &rest, "}");
        if (number.size != 1 || *number.at < '1' || *number.at > '9') continue;
        const Span blank = entry.blanks[*number.at - '1'];
        if (blank.size) translate_line(catalog, blank, out);
    }
}

bool translate(Span catalog, Span english, Buffer *out) {
    while (english.size && buffer_ok(out)) {
        translate_line(catalog, text_take_line(out->work, &english), out);
        if (english.size) buffer_add_char(out, '\n');
    }
    return buffer_ok(out);
}
