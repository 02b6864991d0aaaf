#include <stdlib.h>

#include "commands/submit.h"
#include "core/base/text.h"
#include "runner/language.h"

size_t shared_folders(const char *one, const char *other) {
    size_t shared = 0;
    for (size_t i = 0; one[i] && one[i] == other[i]; i++)
        if (one[i] == '/') shared = i + 1;
    return shared;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp((*(Piece *const *)a)->name, (*(Piece *const *)b)->name);
}

/* Empty if its path tells nobody. A system's own mark tells one attempt from another. */
static Span sender_of(Work *work, const Piece *piece) {
    const Download *download = &piece->origin.download;
    if (download->system == NO_SYSTEM)
        return piece->origin.sender ? piece->origin.sender->student : span_of("");

    Buffer mark = buffer_new(work);
    buffer_printf(&mark, "%.*s%.*s/%.*s/%.*s", SPAN_ARGUMENTS(download->folders),
                  SPAN_ARGUMENTS(download->owner), SPAN_ARGUMENTS(download->number),
                  SPAN_ARGUMENTS(download->time));
    return text_keep(&mark);
}

/* `shared` is how much of its path may be other people's too. The folder below that is taken for
 * one person's. A loose file stands alone, unless a map joins it to others. */
static Span stranger_of(const Piece *piece, size_t shared) {
    const MapRow *row = piece->rows.count ? piece->rows.each : NULL;
    const char *slash = strchr(piece->name + shared, '/');
    if (row && row->student.size && (!slash || row->path.size < (size_t)(slash - piece->name)))
        return row->student;
    return slash ? span_between(piece->name, slash + 1) : span_of(piece->name);
}

void owners_mark(Work *work, Bundle all) {
    size_t *shared = work_alloc_zeroed(work, all.count * sizeof *shared);
    if (!all.count || !shared) return;
    ARRAY_SORT(&all, compare_paths);
    for (int i = 0; i < all.count; i++) all.each[i]->owner = sender_of(work, all.each[i]);

    /* In this order, the known file that shares most of a path is the nearest on either side. */
    const size_t by_all = shared_folders(all.each[0]->name, all.each[all.count - 1]->name);
    const Piece *before = NULL, *after = NULL;
    for (int i = 0; i < all.count; i++) {
        if (all.each[i]->owner.size) before = all.each[i];
        shared[i] = before ? shared_folders(before->name, all.each[i]->name) : by_all;
    }
    for (int i = all.count; i-- > 0;) {
        const size_t with_next = after ? shared_folders(after->name, all.each[i]->name) : 0;
        if (all.each[i]->owner.size)
            after = all.each[i];
        else
            all.each[i]->owner =
                stranger_of(all.each[i], with_next > shared[i] ? with_next : shared[i]);
    }
}

/* Own names ------------------------------------------------------------------------------------ */

/* A name that is uploaded again gets a -1, a (1) or a " (1)". */
static Span without_copy_number(Span stem) {
    enum { MOST_DIGITS = 3 };
    const bool is_bracketed = stem.size && span_end(stem)[-1] == ')';
    const char *end = span_end(stem) - is_bracketed, *start = end;
    while (start > stem.at && end - start < MOST_DIGITS && is_digit(start[-1])) start--;
    if (start == end || start - stem.at < 2 || start[-1] != (is_bracketed ? '(' : '-')) return stem;
    return span_between(stem.at, start - (is_bracketed && start[-2] == ' ' ? 2 : 1));
}

bool is_named_by_any(Span name, Bundle sources) {
    for (int i = 0; i < sources.count && sources.count <= MOST_HAND_IN_FILES; i++)
        if (text_names(sources.each[i]->node->bytes, name)) return true;
    return false;
}

/* The number is the student's own if their code uses it, as in #include "part-2.h". The system has
 * renamed only the file that was uploaded, which may be a zip. */
static const char *as_uploaded(Work *work, Span rest, Bundle sources) {
    Span below = rest;
    const Span whole = stem_of(text_copy(work, text_take_piece(work, &below, "/")).at);
    Span stem = whole;
    while (without_copy_number(stem).size < stem.size && !is_named_by_any(stem, sources))
        stem = without_copy_number(stem);

    char *name = (char *)text_copy(work, rest).at;
    if (work_ok(work)) memmove(name + stem.size, name + whole.size, rest.size - whole.size + 1);
    return name;
}

void own_names_restore(Work *work, Bundle sources) {
    for (int i = 0; i < sources.count; i++) {
        const Download *download = &sources.each[i]->origin.download;
        const bool was_renamed = download->system != NO_SYSTEM && *download->rest.at != '/' &&
                                 download->rest.size && download->rest.at[-1] != '/';
        sources.each[i]->own_name =
            was_renamed ? as_uploaded(work, download->rest, sources) : sources.each[i]->name;
    }
}
