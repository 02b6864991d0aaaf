/* Students choose part of each path, so a wrong guess could hand one's file to another. Every name
 * in a path must therefore mean the same student, with two exceptions:
 *
 *     ann.lee_hw.py          "ann" does not count, since it lies inside the longer "ann.lee"
 *     00101/task 2/main.py   nor does "2", since a whole folder's name comes before it
 */
#include "course/senders.h"

bool senders_read(Call *call, Buffer *senders) {
    sqlite3_stmt *query = query_prepare(call, SQL_PROGRAMS_SENDERS);
    while (query_next(call, query)) {
        Sender sender = {.word = query_copy_text(call, query, 0)};
        sender.name = query_copy_text(call, query, 1);
        sender.student = query_copy_text(call, query, 2);
        buffer_add(senders, &sender, sizeof sender);
    }
    sqlite3_finalize(query);
    return work_ok(&call->work);
}

static bool is_ascii(char c) { return (uint8_t)c < 0x80; }
static bool is_in_word(char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); }

/* Whether no word goes on across this place. A number ends where a name in another script starts.
 */
static bool is_boundary(Span path, size_t at) {
    if (at == 0 || at == path.size) return true;
    const char before = path.at[at - 1], after = path.at[at];
    return !is_in_word(before) || !is_in_word(after) || (is_digit(before) && !is_ascii(after)) ||
           (!is_ascii(before) && is_digit(after));
}

static bool starts_part(Span path, size_t at) { return at == 0 || path.at[at - 1] == '/'; }

/* Where a sender's word ends if it starts at `at`, or else 0. */
typedef size_t Matcher(Span path, size_t at, Span word);

static size_t match_word(Span path, size_t at, Span word) {
    if (!word.size || word.size > path.size - at) return 0;
    for (size_t i = 0; i < word.size; i++)
        if (to_upper(path.at[at + i]) != to_upper(word.at[i])) return 0;
    return is_boundary(path, at + word.size) ? at + word.size : 0;
}

/* Paths are full of small numbers, so one with other leading zeros must start a name, and be long.
 */
static size_t match_number(Span path, size_t at, Span word) {
    enum { FEWEST_DIGITS = 3 };
    if (!starts_part(path, at)) return 0;
    while (at < path.size && path.at[at] == '0') at++;
    while (span_take(&word, "0")) continue;
    return word.size >= FEWEST_DIGITS && is_digit(*word.at) ? match_word(path, at, word) : 0;
}

/* The longest match that starts at one place. */
typedef struct {
    size_t end; /* 0 if there is none */
    const Sender *sender;
    bool is_shared; /* by different students */
} Match;

static Match match_at(const Buffer *senders, Span path, size_t at, Matcher *matcher) {
    const Sender *each = senders->data;
    Match best = {0};
    for (size_t i = 0; i < senders->size / sizeof *each; i++) {
        const size_t end = matcher(path, at, each[i].word);
        if (end > best.end)
            best = (Match){end, &each[i]};
        else if (end && end == best.end && !span_equals(each[i].student, best.sender->student))
            best.is_shared = true;
    }
    return best;
}

static size_t extension_start(Span path) {
    const char *dot = memrchr(path.at, '.', path.size);
    return dot && !memchr(dot, '/', (size_t)(span_end(path) - dot)) ? (size_t)(dot - path.at)
                                                                    : path.size;
}

/* Returns whether the path names anyone. `*found` is NULL if it names several. */
static bool search(const Buffer *senders, Span path, Matcher *matcher, const Sender **found) {
    const size_t stem_end = extension_start(path);
    bool has_own_folder = false;
    *found = NULL;
    for (size_t at = 0, covered = 0; at < stem_end; at++) {
        const Match match =
            is_boundary(path, at) ? match_at(senders, path, at, matcher) : (Match){0};
        if (match.end <= covered) continue;
        covered = match.end;

        const bool is_folder =
            starts_part(path, at) && match.end < path.size && path.at[match.end] == '/';
        if (has_own_folder && !is_folder) continue;
        if (match.is_shared || (*found && !span_equals((*found)->student, match.sender->student))) {
            *found = NULL;
            return true;
        }
        if (*found) continue;
        *found = match.sender;
        has_own_folder = is_folder;
    }
    return *found != NULL;
}

const Sender *sender_of_path(const Buffer *senders, Span path) {
    const Sender *found;
    if (!search(senders, path, match_word, &found)) search(senders, path, match_number, &found);
    return found;
}

const Sender *sender_named(const Buffer *senders, Span text) {
    const Match match = match_at(senders, text, 0, match_word);
    return match.end == text.size && !match.is_shared ? match.sender : NULL;
}

bool senders_match_again(Call *call) {
    Buffer senders = buffer_new(&call->work), paths = buffer_new(&call->work);
    sqlite3_stmt *query = query_prepare(call, SQL_PROGRAMS_UNMATCHED);
    while (query_next(call, query)) {
        const Span path = query_copy_text(call, query, 0);
        buffer_add(&paths, &path, sizeof path);
    }
    sqlite3_finalize(query);
    if (!paths.size || !senders_read(call, &senders)) return work_ok(&call->work);

    const Span *path = paths.data;
    for (size_t i = 0; i < paths.size / sizeof *path; i++) {
        const Sender *sender = sender_of_path(&senders, path[i]);
        if (sender)
            script_run(call,
                       "INSERT OR IGNORE INTO gradebook_alias VALUES ('student', :path, :student)",
                       PARAMETERS(text_parameter(":path", path[i]),
                                  text_parameter(":student", sender->student)),
                       NULL);
    }
    return work_ok(&call->work);
}
