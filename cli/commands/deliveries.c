/* From files to hand-ins. They are made twice, without the map and with it, so that a hand-in which
 * the map has changed can take the place of the one that is stored. */
#include <stdlib.h>

#include "commands/submit.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "runner/language.h"
#include "system/disk.h"
#include "system/system.h"

typedef struct {
    Work *work;
    Deliveries *made;
    bool is_final; /* or else this is how it would be without the map */
} Sorting;

/* Of the lead alone, and not yet kept nor noted. NULL on failure. */
static Delivery *deliver(Sorting *sorting, Piece *lead) {
    Delivery *delivery = work_alloc(sorting->work, sizeof *delivery);
    if (!delivery) return NULL;
    *delivery = (Delivery){lead, {.work = sorting->work}, lead->node->bytes, lead->rows};
    ARRAY_ADD(&delivery->pieces, lead);
    return ARRAY_ADD(sorting->made, delivery) ? delivery : NULL;
}

static void keep(Sorting *sorting, Piece *piece) {
    Delivery *delivery = deliver(sorting, piece);
    if (!delivery) return;
    delivery->is_kept = true;
    delivery->source.size = (size_t)smaller((int64_t)delivery->source.size, most_bytes_of(""));
}

static void note(Sorting *sorting, Piece *piece) {
    Delivery *delivery = deliver(sorting, piece);
    if (delivery) delivery->is_noted = true;
}

/* One hand-in ---------------------------------------------------------------------------------- */

/* The names start below the folders that all share, so that where a student keeps their work makes
 * no difference. But a folder that the code names may be a package. */
static Span listing_of(Work *work, const Piece *lead, Bundle sources) {
    const char *first = sources.each[0]->own_name;
    size_t shared = strlen(first);
    for (int i = 0; i < sources.count; i++)
        shared = (size_t)smaller((int64_t)shared,
                                 (int64_t)shared_folders(first, sources.each[i]->own_name));
    const Span last = span_after_last((Span){first, shared - (shared > 0)}, '/');
    if (shared && last.at > first && is_named_by_any(last, sources))
        shared -= last.size + strlen("/");

    Buffer listing = buffer_new(work);
    listing_add(&listing, lead->own_name + shared, lead->node->bytes);
    for (int i = 0; i < sources.count; i++)
        if (sources.each[i] != lead)
            listing_add(&listing, sources.each[i]->own_name + shared, sources.each[i]->node->bytes);
    return buffer_span(&listing);
}

/* Which file a hand-in is named after changes no verdict. But Canvas's mark of lateness must show.
 */
static int claim_to_lead(const Piece *piece) {
    const Download *download = &piece->origin.download;
    if (!piece->node->language) return 0;
    return 1 + has_usual_name(piece->own_name) + 2 * node_may_start(piece->node) +
           4 * download->is_marked_late;
}

/* It is named after one of the sources from `first_new` on. */
static void keep_together(Sorting *sorting, Bundle sources, int first_new) {
    assert(sources.each);
    Piece *lead = sources.each[first_new];
    MapRows rows = lead->rows;
    bool has_program = false;
    for (int i = 0; i < sources.count; i++) {
        if (is_ignored(sources.each[i]->rows)) rows = sources.each[i]->rows;
        if (i > first_new && claim_to_lead(sources.each[i]) > claim_to_lead(lead))
            lead = sources.each[i];
        has_program |= !node_seems_a_helper(sources.each[i]->node);
    }

    Delivery *delivery = deliver(sorting, lead);
    if (!delivery) return;
    delivery->pieces.count = 0;
    ARRAY_ADD_ALL(&delivery->pieces, sources.each, sources.count);
    if (sources.count > 1) delivery->source = listing_of(sorting->work, lead, sources);
    delivery->rows = rows;
    delivery->is_kept = true;
    delivery->is_noted = !has_program; /* as when only a mended helper is sent again */
}

static int find_namesake(Bundle sources, const Piece *piece) {
    int i = piece->own_name == piece->name ? sources.count : 0; /* a path has none */
    while (i < sources.count && strcmp(sources.each[i]->own_name, piece->own_name) != 0) i++;
    return i;
}

/* Downloads that are unpacked into one folder hold each version of a file. Whenever a name comes
 * again, a new hand-in starts, with the newest version of every other file. */
static void keep_versions(Sorting *sorting, Bundle sources) {
    own_names_restore(sorting->work, sources);
    Bundle latest = {.work = sorting->work};
    int first_new = 0;
    for (int i = 0; i < sources.count && work_ok(sorting->work); i++) {
        if (is_foreign(path_name(sources.each[i]->own_name))) continue;
        const int old = find_namesake(latest, sources.each[i]);
        if (old < latest.count) {
            if (old >= first_new) {
                keep_together(sorting, latest, first_new);
                first_new = latest.count;
            }
            first_new--;
            latest.count--;
            memmove(latest.each + old, latest.each + old + 1,
                    (latest.count - old) * sizeof(Piece *));
        }
        ARRAY_ADD(&latest, sources.each[i]);
    }
    if (latest.count) keep_together(sorting, latest, first_new);
    ARRAY_FREE(&latest);
}

/* Hand-ins from before format 5 ---------------------------------------------------------------- */

/* Whether each file of a stored source is among these. `parts` gets them. */
static bool find_parts(Span source, Bundle sources, Bundle *parts) {
    Span name, bytes = source;
    for (bool is_whole = !is_listing(source);
         is_whole || listing_take(parts->work, &source, &name, &bytes); is_whole = false) {
        const int before = parts->count;
        for (int i = 0; i < sources.count; i++)
            if (span_equals(sources.each[i]->node->bytes, bytes)) ARRAY_ADD(parts, sources.each[i]);
        if (is_whole || parts->count == before) return parts->count > before;
    }
    return true;
}

/* False if the file has been stored as a program, but it or one of its parts has changed since. */
static bool keep_as_stored(Sorting *sorting, Piece *entry, Bundle sources) {
    FOR_EACH (const Span, source, &entry->stored.single_programs) {
        Bundle parts = {.work = sorting->work};

        Delivery *delivery = find_parts(*source, sources, &parts) ? deliver(sorting, entry) : NULL;
        if (!delivery) continue;
        *delivery = (Delivery){entry, parts, *source, entry->rows, .is_kept = true};
        return true;
    }
    return !entry->stored.single_programs.count;
}

static bool is_delivered(const Deliveries *made, int first, const Piece *piece) {
    for (int i = first; i < made->count; i++)
        for (int part = 0; part < made->each[i]->pieces.count; part++)
            if (made->each[i]->pieces.each[part] == piece) return true;
    return false;
}

/* Each program used to be stored apart, with only the files that it seemed to use. If those rows
 * still match, the folder is an old one, and must move no grade. A file that none of them holds is
 * noted. Naming that file alone stores the hand-in whole. */
static bool keep_old_rows(Sorting *sorting, Bundle sources) {
    const int first = sorting->made->count;
    bool is_old = true, is_named_alone = false;
    for (int i = 0; i < sources.count; i++) {
        is_old &= keep_as_stored(sorting, sources.each[i], sources);
        is_named_alone |= !sources.each[i]->is_wanted;
    }
    is_old &= sorting->made->count > first;

    for (int i = 0; i < sources.count && is_old; i++) {
        if (is_delivered(sorting->made, first, sources.each[i])) continue;
        is_old = !(is_named_alone && sources.each[i]->is_wanted);
        note(sorting, sources.each[i]);
    }
    if (!is_old) sorting->made->count = first;
    return is_old;
}

/* All that one owner has sent ------------------------------------------------------------------ */

typedef enum { NOT_A_FILE, RECEIPT, OTHER_FILE, MAYBE_WORK, SOURCE } Rank;

static Rank rank_of(const Piece *piece) {
    if (piece->node->kind != FILE_ENTRY && !piece->node->fault) return NOT_A_FILE;
    if (piece->node->language || piece->node->fault) return SOURCE;
    if (download_is_receipt(&piece->origin.download)) return RECEIPT;
    return node_might_be_work(piece->node) ? MAYBE_WORK : OTHER_FILE;
}

static bool has_sender(const Piece *piece) {
    return piece->origin.sender || piece->origin.download.system != NO_SYSTEM ||
           (piece->rows.count && piece->rows.each->student.size);
}

/* Work that cannot be read must not be lost. But a bad zip is its student's own, and is kept as it
 * is. */
static void keep_unreadable(Sorting *sorting, Piece *piece) {
    if (!piece->node->bytes.size) work_fail(sorting->work, "%s", piece->node->fault);
    if (sorting->is_final && piece->is_wanted) tell_user("%s\n", piece->node->fault);
    keep(sorting, piece);
}

/* A file that is no source is mostly a README. But if its student sent nothing better, it is kept,
 * so that they do not get nothing unnoticed. For the same reason an empty folder is noted. */
static void sift(Sorting *sorting, Piece *piece, Rank best) {
    const Rank rank = rank_of(piece);
    if (rank == best && rank != NOT_A_FILE && has_sender(piece)) {
        (node_load(piece->node) ? keep : keep_unreadable)(sorting, piece);
        return;
    }
    if (sorting->is_final && piece->is_wanted && rank != RECEIPT)
        node_tell_passed_over(piece->node);
    if ((best == NOT_A_FILE && has_sender(piece)) || node_might_be_work(piece->node))
        note(sorting, piece);
}

/* A file that a map has once ignored stays out, until a map gives it to a student. */
static bool is_left_out(const Piece *piece) {
    return is_ignored(piece->rows) ||
           (piece->stored.is_ignored && !(piece->rows.count && piece->rows.each->student.size));
}

static void deliver_all(Sorting *sorting, Bundle sent) {
    Rank best = NOT_A_FILE;
    bool has_program = false;
    for (int i = 0; i < sent.count; i++) {
        Piece *piece = sent.each[i];
        best = (Rank)larger(best, rank_of(piece));
        has_program |= piece->node->language && !piece->node->fault && !is_left_out(piece);
    }

    Bundle sources = {.work = sorting->work};
    for (int i = 0; i < sent.count; i++) {
        Piece *piece = sent.each[i];
        if (piece->node->fault)
            keep_unreadable(sorting, piece);
        else if (!node_is_source(piece->node) || (best != SOURCE && !piece->node->language))
            sift(sorting, piece, best);
        else if (!has_program || !is_left_out(piece))
            ARRAY_ADD(&sources, piece);
        else if (is_ignored(piece->rows))
            keep(sorting, piece);
    }
    if (sources.count && !keep_old_rows(sorting, sources)) keep_versions(sorting, sources);
    ARRAY_FREE(&sources);
}

/* The map -------------------------------------------------------------------------------------- */

/* To ignore a file leaves it with the rest, from which it is taken out. */
static int compare_rows(MapRows a, MapRows b) {
    int order = (is_ignored(a) ? 0 : a.count) - (is_ignored(b) ? 0 : b.count);
    for (int i = 0; !order && i < a.count && !is_ignored(a); i++) {
        order = span_compare(a.each[i].student, b.each[i].student);
        if (!order) order = span_compare(a.each[i].time, b.each[i].time);
    }
    return order;
}

static int compare_owners(const Piece *a, const Piece *b) {
    const int order = span_compare(a->owner, b->owner);
    return order ? order : compare_rows(a->rows, b->rows);
}

/* The pieces lie in one array, in the order of their names. */
static int compare_pieces(const void *one, const void *other) {
    const Piece *a = *(Piece *const *)one, *b = *(Piece *const *)other;
    const int order = compare_owners(a, b);
    return order ? order : (a > b) - (a < b);
}

/* A row for one file holds for the rest of its hand-in, where that has none of its own. */
static void spread_rows(Bundle all) {
    for (int i = 0; i < all.count; i++) {
        const Piece *mapped = all.each[i];
        if (!mapped->rows.count || is_ignored(mapped->rows) ||
            !span_equals(mapped->rows.each->path, mapped->map_path))
            continue;
        for (int j = i; j-- > 0 && span_equals(all.each[j]->owner, mapped->owner);)
            if (!all.each[j]->rows.count) all.each[j]->rows = mapped->rows;
    }
}

static int compare_deliveries(const void *one, const void *other) {
    const Piece *a = (*(Delivery *const *)one)->lead, *b = (*(Delivery *const *)other)->lead;
    return (a > b) - (a < b);
}

static void sort_out(Sorting *sorting, Bundle all) {
    owners_mark(sorting->work, all);
    ARRAY_SORT(&all, compare_pieces);
    spread_rows(all);
    ARRAY_SORT(&all, compare_pieces);
    for (int first = 0, end = 0; first < all.count && work_ok(sorting->work); first = end) {
        while (end < all.count && !compare_owners(all.each[first], all.each[end])) end++;
        deliver_all(sorting, (Bundle){.each = all.each + first, .count = end - first});
    }
    ARRAY_SORT(sorting->made, compare_deliveries);
}

static bool is_wanted(const Delivery *delivery) {
    for (int i = 0; i < delivery->pieces.count; i++)
        if (delivery->pieces.each[i]->is_wanted) return true;
    return false;
}

/* Each starts as retired, until it turns out that the map has left it as it is. */
static void sort_out_unmapped(const Pieces *pieces, Bundle all, Deliveries *made) {
    MapRows *rows = work_alloc(made->work, pieces->count * sizeof *rows);
    if (!rows) return;
    for (int i = 0; i < pieces->count; i++) {
        rows[i] = pieces->each[i].rows;
        pieces->each[i].rows = (MapRows){0};
    }
    sort_out(&(Sorting){made->work, made}, all);
    for (int i = 0; i < pieces->count; i++) pieces->each[i].rows = rows[i];

    for (int i = 0; i < made->count; i++) {
        Delivery *delivery = made->each[i];
        const Bundle held = delivery->pieces;
        delivery->is_retired = delivery->is_kept && is_wanted(delivery);
        for (int part = 0; part < held.count && delivery->is_kept; part++)
            if (held.each[part] == delivery->lead || !held.each[part]->unmapped)
                held.each[part]->unmapped = delivery;
    }
}

static void add_wanted(Deliveries *deliveries, Delivery *delivery) {
    Delivery *former = delivery->lead->unmapped;
    if (!is_wanted(delivery)) return;
    if (former && former->lead == delivery->lead && span_equals(former->source, delivery->source))
        former->is_retired = false;
    else if (delivery->is_kept && !is_ignored(delivery->rows))
        delivery->former = former;
    ARRAY_ADD(deliveries, delivery);
}

bool deliveries_make(Intake *intake, const Pieces *pieces, Deliveries *deliveries) {
    Work *work = deliveries->work;
    Bundle all = {.work = work};
    Deliveries unmapped = {.work = work}, mapped = {.work = work};
    bool has_map = false;
    FOR_EACH (Piece, piece, pieces) {
        const Sender *sender = piece->origin.sender;
        const HandIn file = {span_of(piece->name), piece->node->bytes,
                             sender ? sender->student : span_of("")};
        if (node_is_source(piece->node)) piece->stored = intake_recall(intake, &file);
        has_map |= piece->rows.count > 0;
        ARRAY_ADD(&all, piece);
    }
    if (!all.count || !work_ok(work)) return work_ok(work);

    if (has_map) sort_out_unmapped(pieces, all, &unmapped);
    sort_out(&(Sorting){work, &mapped, .is_final = true}, all);
    for (int i = 0; i < mapped.count; i++) add_wanted(deliveries, mapped.each[i]);
    for (int i = 0; i < unmapped.count; i++)
        if (unmapped.each[i]->is_retired) ARRAY_ADD(deliveries, unmapped.each[i]);
    return work_ok(work);
}
