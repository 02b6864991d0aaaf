/* Students choose part of each path, so a wrong guess could hand one's file to another.
 *
 * In a course system's download, its own part of the name decides. In any other path, every id or
 * alias that stands as a word must mean the same student, with two exceptions:
 *
 *     ann.lee_hw.py          "ann" does not count, since it lies inside the longer "ann.lee"
 *     00101/task 2/main.py   nor does "2", since a folder that is all one id comes first
 */
#include "course/senders.h"

bool senders_read(Call *call, Senders *senders) {
    enum { WORD, WRITTEN, STUDENT, IS_NAME };
    *senders = (Senders){buffer_new(&call->work)};
    sqlite3_stmt *query = query_prepare(call, SQL_COMMANDS_SENDERS);
    while (query_next(call, query)) {
        const Sender sender = {
            query_copy_text(call, query, WORD), query_copy_text(call, query, WRITTEN),
            query_copy_text(call, query, STUDENT), sqlite3_column_int(query, IS_NAME)};
        senders->are_from_canvas |= span_starts(sender.word, "canvas ");
        buffer_add(&senders->list, &sender, sizeof sender);
    }
    sqlite3_finalize(query);
    return work_ok(&call->work);
}

/* One word ------------------------------------------------------------------------------------- */

static bool is_ascii(char c) { return (uint8_t)c < 0x80; }
static bool is_in_word(char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); }

/* Whether no word goes on across this place. A number ends where a name in another
 * script starts. */
static bool is_boundary(Span path, size_t at) {
    if (at == 0 || at == path.size) return true;
    const char before = path.at[at - 1], after = path.at[at];
    return !is_in_word(before) || !is_in_word(after) || (is_digit(before) && !is_ascii(after)) ||
           (!is_ascii(before) && is_digit(after));
}

static bool starts_part(Span path, size_t at) { return at == 0 || path.at[at - 1] == '/'; }

/* Where a sender's word ends if it starts at `at`, or else 0. */
typedef size_t Matcher(Span path, size_t at, const Sender *sender);

static size_t match_text(Span path, size_t at, Span word) {
    if (!word.size || word.size > path.size - at) return 0;
    for (size_t i = 0; i < word.size; i++)
        if (to_upper(path.at[at + i]) != to_upper(word.at[i])) return 0;
    return is_boundary(path, at + word.size) ? at + word.size : 0;
}

static size_t match_word(Span path, size_t at, const Sender *sender) {
    return sender->is_name ? 0 : match_text(path, at, sender->word);
}

static size_t match_all(Span text, size_t at, const Sender *sender) {
    return sender->word.size == text.size ? match_text(text, at, sender->word) : 0;
}

/* Only a word that is no part of a name or a title by chance, as "max" may be. */
static size_t match_unlikely_word(Span path, size_t at, const Sender *sender) {
    enum { SHORTEST = 4 };
    return sender->word.size >= SHORTEST && strpbrk(sender->word.at, "0123456789@")
               ? match_word(path, at, sender)
               : 0;
}

/* Paths are full of small numbers. So one with other leading zeros must be long, and must start a
 * name. */
static size_t match_number(Span path, size_t at, const Sender *sender) {
    enum { FEWEST_DIGITS = 3 };
    Span word = sender->word;
    if (sender->is_name || !starts_part(path, at)) return 0;
    while (at < path.size && path.at[at] == '0') at++;
    while (span_take(&word, "0")) continue;
    return word.size >= FEWEST_DIGITS && is_digit(*word.at) ? match_text(path, at, word) : 0;
}

/* A whole path --------------------------------------------------------------------------------- */

/* Whom some text names. */
typedef struct {
    enum { NOBODY, ONE, SEVERAL } count;
    const Sender *first;
} Named;

static void add_named(Named *named, const Sender *sender) {
    if (named->count == NOBODY)
        *named = (Named){ONE, sender};
    else if (!span_equals(named->first->student, sender->student))
        named->count = SEVERAL;
}

/* Of the longest words that start at one place. `*end` is where they end, or 0. */
static Named named_at(const Senders *senders, Span path, size_t at, Matcher *matcher, size_t *end) {
    const Sender *each = senders->list.data;
    Named named = {NOBODY};
    *end = 0;
    for (size_t i = 0; i < senders->list.size / sizeof *each; i++) {
        const size_t own_end = matcher(path, at, &each[i]);
        if (!own_end || own_end < *end) continue;
        if (own_end > *end) named.count = NOBODY;
        *end = own_end;
        add_named(&named, &each[i]);
    }
    return named;
}

static Named named_wholly(const Senders *senders, Span text) {
    size_t end;
    return named_at(senders, text, 0, match_all, &end);
}

static size_t extension_start(Span path) {
    const Span name = span_after_last(path, '/'), extension = span_after_last(name, '.');
    return extension.size < name.size ? path.size - extension.size - strlen(".") : path.size;
}

static bool is_inside(const char *at, Span span) { return at >= span.at && at < span_end(span); }

/* No word may start inside `skipped`, or in the file's extension. */
static Named named_in(const Senders *senders, Span path, Span skipped, Matcher *matcher) {
    const size_t stem_end = extension_start(path);
    bool has_own_folder = false;
    Named all = {NOBODY};
    for (size_t at = 0, covered = 0, end; at < stem_end && all.count != SEVERAL; at++) {
        if (!is_boundary(path, at) || is_inside(path.at + at, skipped)) continue;
        const Named here = named_at(senders, path, at, matcher, &end);
        if (here.count == NOBODY || end <= covered) continue;
        covered = end;

        const bool is_folder = starts_part(path, at) && end < path.size && path.at[end] == '/';
        if (has_own_folder && !is_folder) continue;
        if (all.count == NOBODY) has_own_folder = is_folder;
        add_named(&all, here.first);
        if (here.count == SEVERAL) all.count = SEVERAL;
    }
    return all;
}

static Named named_in_plain_path(const Senders *senders, Span path) {
    const Span nothing = {path.at, 0};
    const Named named = named_in(senders, path, nothing, match_word);
    return named.count == NOBODY ? named_in(senders, path, nothing, match_number) : named;
}

/* Some schools put the user name in front, as in "jdoe Jane Doe". Both parts must agree. */
static Named named_twice(const Senders *senders, Span text) {
    const char *blank = memchr(text.at, ' ', text.size);
    if (!blank) return (Named){NOBODY};

    Named named = named_wholly(senders, span_between(text.at, blank));
    const Named by_rest = named_wholly(senders, span_between(blank + 1, span_end(text)));
    if (by_rest.count != ONE || named.count != ONE) return (Named){NOBODY};
    add_named(&named, by_rest.first);
    return named;
}

static Named named_in_download(const Senders *senders, Span path, const Download *download) {
    Named named = named_wholly(senders, span_of(download->alias.text));

    /* Blackboard's title may hold a _ too, so each is tried as its end. */
    for (Span owner = download->owner; named.count == NOBODY && owner.size; span_skip(&owner, 1))
        if (owner.at == download->owner.at ||
            (download->system == BLACKBOARD && owner.at[-1] == '_'))
            named = named_wholly(senders, owner);
    if (named.count == NOBODY) named = named_twice(senders, download->owner);
    if (named.count == ONE) return named;

    /* The student may have put their id in the file's name. */
    const Span time = *download->time.text ? download->mark : (Span){path.at, 0};
    return named_in(senders, path, time, match_unlikely_word);
}

Origin origin_of(const Senders *senders, const char *path) {
    /* Below a student's own folder, what looks like a system's name is the student's choice. */
    Origin origin = {0};
    origin.is_download = download_recognise(path, senders->are_from_canvas, &origin.download) &&
                         named_in_plain_path(senders, origin.download.folders).count == NOBODY;

    const Named named = origin.is_download
                            ? named_in_download(senders, span_of(path), &origin.download)
                            : named_in_plain_path(senders, span_of(path));
    origin.sender = named.count == ONE ? named.first : NULL;
    return origin;
}

bool is_own_folder(const Senders *senders, const char *name) {
    Download download;
    return named_wholly(senders, span_of(name)).count == ONE ||
           download_recognise(name, false, &download);
}
