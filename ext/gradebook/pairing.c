/* Rows pair off one to one, so that a file with the same row three times adds three. Each round
 * pairs some of those that are left, from the surest likeness to the weakest. A round gives a key
 * to each row that takes part, sorts by it, and pairs given rows with stored ones of the same key,
 * in order. */
#include "gradebook/pairing.h"

#include <stdlib.h>

#include "core/base/random.h"

enum { NO_KEY = 0 };

/* Whether text begins as this shape does, in which 0 stands for any digit. */
static bool starts_like(Span text, const char *shape) {
    for (size_t i = 0; shape[i]; i++)
        if (i == text.size || (shape[i] == '0' ? !is_digit(text.at[i]) : text.at[i] != shape[i]))
            return false;
    return true;
}

static bool shows_seconds(Span written) {
    for (; written.size; span_skip(&written, 1))
        if (starts_like(written, ":00:00")) return true;
    return false;
}

Entry entry_new(Work *work, Status status, int64_t id, uint64_t answer, Span time, Span written) {
    Entry entry = {status, id, answer, written.size ? hash_bytes(0, written) : 0};

    /* A time that could not be read is kept as written, and that may begin like one that could. */
    if (time_is_iso(work, time)) memcpy(entry.time.text, time.at, time.size);
    entry.lacks_seconds = iso_has_clock(&entry.time) && !shows_seconds(written) &&
                          memcmp(entry.time.text + ISO_MINUTE_END, ":00", 3) == 0;
    return entry;
}

static bool is_timed(const Entry *entry) { return *entry->time.text; }

static uint64_t key_by_time(const Entry *entry) {
    return is_timed(entry) ? hash_bytes(entry->answer, span_of(entry->time.text))
                           : hash_number(entry->answer, entry->written);
}

static uint64_t key_by_minute(const Entry *entry) {
    if (!iso_has_clock(&entry->time)) return NO_KEY;
    const char *after_seconds = entry->time.text + ISO_SECOND_END;
    const char *zone = after_seconds + strcspn(after_seconds, "Z+-");
    return hash_bytes(hash_bytes(entry->answer, (Span){entry->time.text, ISO_MINUTE_END}),
                      span_of(zone));
}

/* The same row again. One that had no time stays superseded if its old file comes back. */
static uint64_t same_row(const Entry *entry) {
    const bool is_withdrawn =
        entry->status == UNDONE || (entry->status == SUPERSEDED && is_timed(entry));
    return is_withdrawn ? NO_KEY : key_by_time(entry);
}

/* A spreadsheet has saved the file again, without seconds. */
static uint64_t seconds_lost(const Entry *entry) {
    return (entry->status == GIVEN ? entry->lacks_seconds : entry->status == CURRENT)
               ? key_by_minute(entry)
               : NO_KEY;
}

/* The original comes after such a copy. */
static uint64_t seconds_gained(const Entry *entry) {
    return entry->status == GIVEN || (entry->status == CURRENT && entry->lacks_seconds)
               ? key_by_minute(entry)
               : NO_KEY;
}

/* The same text, read another way since a setting has changed. */
static uint64_t read_otherwise(const Entry *entry) {
    return entry->status <= CURRENT && entry->written ? hash_number(entry->answer, entry->written)
                                                      : NO_KEY;
}

/* A time, where the row had none that could be read. */
static uint64_t time_gained(const Entry *entry) {
    return (entry->status == GIVEN ? is_timed(entry) : entry->status == CURRENT && !is_timed(entry))
               ? entry->answer | 1
               : NO_KEY;
}

/* The same row, which an import or an undo has withdrawn. */
static uint64_t withdrawn_copy(const Entry *entry) {
    return entry->status == CURRENT || entry->is_known ? NO_KEY : key_by_time(entry);
}

static void mark_known(Entry *given, const Entry *stored) {
    (void)stored;
    given->is_known = true;
}

/* A time that cannot be read is never the better one. */
static void mark_superseding(Entry *given, const Entry *stored) {
    given->is_known = !is_timed(given);
    if (is_timed(given)) given->supersedes = stored->id;
}

static void mark_reviving(Entry *given, const Entry *stored) { given->revives = stored->id; }

static int compare(int64_t a, int64_t b) { return (a > b) - (a < b); }

/* By key, then the stored before the given, then in the order of arrival. */
static int by_key(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    const int by_side = compare(a->status == GIVEN, b->status == GIVEN);
    return by_side ? by_side : compare(a->id, b->id);
}

static void pair_round(Entry *entries, size_t count, uint64_t (*key_of)(const Entry *),
                       void (*mark)(Entry *given, const Entry *stored)) {
    for (size_t i = 0; i < count; i++)
        entries[i].key = entries[i].is_taken ? NO_KEY : key_of(&entries[i]);
    qsort(entries, count, sizeof *entries, by_key);

    Entry *stored = entries; /* the next that is free, among those of the current key */
    for (Entry *entry = entries; entry < entries + count; entry++) {
        if (entry->key != stored->key) stored = entry;
        if (entry->key == NO_KEY || entry->status != GIVEN || stored->status == GIVEN) continue;
        mark(entry, stored);
        entry->is_taken = stored->is_taken = true;
        stored++;
    }
}

/* Numbers each row that is to be added after all those with the same answer and written time. */
static void number_occurrences(Entry *entries, size_t count) {
    for (size_t i = 0; i < count; i++)
        entries[i].key = hash_number(entries[i].answer, entries[i].written);
    qsort(entries, count, sizeof *entries, by_key);

    int64_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        Entry *entry = &entries[i];
        if (i && entry->key != entry[-1].key) highest = 0;
        if (entry->status == GIVEN && !entry->is_known && !entry->revives)
            entry->occurrence = highest + 1;
        highest = larger(highest, entry->occurrence);
    }
}

void pair_entries(Entry *entries, size_t count) {
    bool has_stored = false;
    for (size_t i = 0; i < count; i++) has_stored |= entries[i].status != GIVEN;

    if (has_stored) {
        pair_round(entries, count, same_row, mark_known);
        pair_round(entries, count, seconds_lost, mark_known);
        pair_round(entries, count, seconds_gained, mark_superseding);
        pair_round(entries, count, read_otherwise, mark_superseding);
        pair_round(entries, count, time_gained, mark_superseding);

        /* A row that supersedes one may also bring back another. */
        for (size_t i = 0; i < count; i++) entries[i].is_taken &= entries[i].status != GIVEN;
        pair_round(entries, count, withdrawn_copy, mark_reviving);
    }
    number_occurrences(entries, count);
}
