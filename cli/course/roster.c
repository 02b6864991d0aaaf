#include "course/roster.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "system/system.h"

typedef enum { WORD, NUMBER, NAME } KeyKind;

struct Key {
    KeyKind kind;
    Span text;
    Sender sender;
};

static int compare_texts(const Key *a, const Key *b) {
    if (a->kind != b->kind) return (int)a->kind - (int)b->kind;
    if (a->text.size != b->text.size) return a->text.size < b->text.size ? -1 : 1;
    for (size_t i = 0; i < a->text.size; i++)
        if (to_upper(a->text.at[i]) != to_upper(b->text.at[i]))
            return to_upper(a->text.at[i]) - to_upper(b->text.at[i]);
    return 0;
}

/* Sorted by text and then by student, a run of equal texts is ambiguous if its two ends differ. */
static int compare_keys(const void *one, const void *other) {
    const Key *a = one, *b = other;
    int order = compare_texts(a, b);
    if (!order) order = span_compare(a->sender.student, b->sender.student);
    return order ? order : span_compare(a->sender.written, b->sender.written);
}

enum { MOST_WORDS = 12 };

/* A name's letters, twice over. So the name in any order of its words is a part of them:
 * "doejanedoejane" holds "janedoe". */
typedef struct {
    Span twice;
    size_t size; /* of one copy */
    int words;
    size_t starts[MOST_WORDS];
} Letters;

static Letters letters_of(Work *work, Span name) {
    Buffer spaced = buffer_new(work);
    Letters letters = {span_of("")};
    char *joined = add_letters(&spaced, name) ? work_alloc(work, 2 * spaced.size + 1) : NULL;
    const char *text = spaced.data;
    for (size_t i = 0; joined && i < spaced.size; i++) {
        if (text[i] == ' ') continue;
        if ((i == 0 || text[i - 1] == ' ') && letters.words < MOST_WORDS)
            letters.starts[letters.words++] = letters.size;
        joined[letters.size++] = text[i];
    }
    buffer_free(&spaced);
    if (!joined) return letters;

    memcpy(joined + letters.size, joined, letters.size);
    letters.twice = (Span){joined, 2 * letters.size};
    return letters;
}

static Span starting_at_word(const Letters *letters, int word) {
    return (Span){letters->twice.at + letters->starts[word], letters->size};
}

/* Empty if it is no long number. */
static Span without_zeros(Span text) {
    enum { FEWEST_DIGITS = 3 };
    while (span_take(&text, "0")) continue;
    return text.size >= FEWEST_DIGITS && is_digit(*text.at) ? text : span_of("");
}

static void add_key(Roster *roster, KeyKind kind, Span text, Sender sender) {
    if (text.size) ARRAY_ADD(&roster->keys, (Key){kind, text, sender});
}

static void add_sender(Roster *roster, Sender sender) {
    Work *work = roster->keys.work;
    const Span word = span_of(composed(work, sender.written.at));
    add_key(roster, WORD, word, sender);
    add_key(roster, NUMBER, without_zeros(word), sender);
    if (word.size > roster->longest_word) roster->longest_word = word.size;
    roster->is_from_canvas |= span_starts(word, "canvas ");
    if (!span_equals(sender.written, sender.student)) return;

    const Letters letters = letters_of(work, sender.name);
    for (int i = 0; i < letters.words; i++)
        add_key(roster, NAME, starting_at_word(&letters, i), sender);
}

bool roster_read(Call *call, Roster *roster) {
    enum { WRITTEN, STUDENT, ITS_NAME };
    *roster = (Roster){{.work = &call->work}};
    roster->is_from_classroom = script_is_true(
        call, "SELECT count(*) FROM gradebook_upload WHERE system = 'GitHub Classroom'");

    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_SENDERS, NULL);
    while (query_next(call, query))
        add_sender(roster, (Sender){query_copy_text(call, query, WRITTEN),
                                    query_copy_text(call, query, STUDENT),
                                    query_copy_text(call, query, ITS_NAME)});

    ARRAY_SORT(&roster->keys, compare_keys);
    return work_ok(&call->work);
}

/* Searching ------------------------------------------------------------------------------------ */

Named named_by_both(Named a, Named b) {
    if (a.count == NOBODY) return b;
    if (b.count == SEVERAL || (b.count == ONE && !span_equals(a.first->student, b.first->student)))
        a.count = SEVERAL;
    return a;
}

/* How many keys come before the wanted one, or with `or_equal` do not come after it. */
static int count_before(const Roster *roster, const Key *wanted, bool or_equal) {
    const Key *keys = roster->keys.each;
    int low = 0, high = roster->keys.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (compare_texts(&keys[middle], wanted) < (or_equal ? 1 : 0))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Named named_by(const Roster *roster, KeyKind kind, Span text) {
    const Key *keys = roster->keys.each, wanted = {kind, text};
    const int first = count_before(roster, &wanted, false);
    if (first == roster->keys.count || compare_texts(&keys[first], &wanted)) return (Named){NOBODY};

    const int last = count_before(roster, &wanted, true) - 1;
    return named_by_both((Named){ONE, &keys[first].sender}, (Named){ONE, &keys[last].sender});
}

Named named_by_word(const Roster *roster, Span text) { return named_by(roster, WORD, text); }

Named named_by_number(const Roster *roster, Span text) {
    return named_by(roster, NUMBER, without_zeros(text));
}

Named named_by_name(const Roster *roster, Span text) {
    const Letters letters = letters_of(roster->keys.work, text);
    Named named = {NOBODY};
    for (int i = 0; i < letters.words; i++)
        named = named_by_both(named, named_by(roster, NAME, starting_at_word(&letters, i)));
    return named;
}

bool is_like_name(const Roster *roster, Span text, const Sender *sender) {
    const Letters part = letters_of(roster->keys.work, text);
    const Letters whole = letters_of(roster->keys.work, sender->name);
    size_t found = 0;
    for (size_t i = 0; i < whole.twice.size && found < part.size; i++)
        found += whole.twice.at[i] == part.twice.at[found];
    return found == part.size && 2 * part.size >= whole.size;
}
