#include "commands/deliveries.h"

#include <stdlib.h>

#include "commands/regrouping.h"
#include "core/base/text.h"
#include "sources/clutter.h"
#include "sources/natural_order.h"
#include "sources/project.h"
#include "system/console.h"
#include "system/disk.h"

static bool name_several(const Deliveries *deliveries) {
    Named named = {NOBODY};
    for (int i = 0; i < deliveries->count; i++)
        if (deliveries->each[i].origin.sender)
            named = named_by_both(named, (Named){ONE, deliveries->each[i].origin.sender});
    return named.count == SEVERAL;
}

/* The files of one student's own folder or zip are named as if the folder above it had been given.
 */
static void heed_own_folder(Work *work, const Roster *roster, const char *path,
                            Deliveries *deliveries) {
    const char *whole = real_path(work, path);
    if (!whole) return;
    const char *folder = path_name(deliveries->is_one_file ? path_folder(work, whole) : whole);
    const bool is_own_zip = !deliveries->is_one_file && has_extension(folder, "zip") &&
                            origin_of(roster, folder).sender;
    if (!(is_own_zip || is_own_folder(roster, folder)) || name_several(deliveries)) return;

    for (Delivery *each = deliveries->each; each < deliveries->each + deliveries->count; each++) {
        each->name = path_join(work, folder, each->name);
        each->origin = origin_of(roster, each->name);
    }
}

/* A file that is named alone may use its neighbours, whose own names tell whose they are. */
static bool regroup_all(Work *work, const Roster *roster, const Deliveries *deliveries) {
    const Node *folder = deliveries->is_one_file ? deliveries->each[0].file->node->parent : NULL;
    const size_t count = folder ? node_count(folder) : (size_t)deliveries->count;
    Received *received = work_alloc(work, count * sizeof *received);
    for (size_t i = 0; received && i < count; i++)
        received[i] =
            folder ? (Received){node_at(folder, i), origin_of(roster, node_at(folder, i)->name)}
                   : (Received){deliveries->each[i].file->node, deliveries->each[i].origin};
    return received && regroup(work, received, count);
}

static int compare_names(const void *a, const void *b) {
    return compare_naturally(((const Delivery *)a)->name, ((const Delivery *)b)->name);
}

/* What is kept -------------------------------------------------------------------------------- */

typedef enum { NOT_A_FILE, RECEIPT, CLUTTER, OTHER_FILE, WORK } Rank;

static Rank rank_of(const Delivery *delivery) {
    const SourceFile *file = delivery->file;
    if (file->role == PART || file->node->kind != FILE_ENTRY) return NOT_A_FILE;
    if (file->role == UNREADABLE || (file->role == PROGRAM && file->node->language)) return WORK;
    if (download_is_receipt(&delivery->origin.download)) return RECEIPT;
    return file->role == UNREMARKABLE ? CLUTTER : OTHER_FILE;
}

/* A student, or else a download's owner. Empty for nobody. */
static Span sender_of(const Delivery *delivery) {
    const Origin *origin = &delivery->origin;
    if (delivery->rows.count && delivery->rows.each->student.size)
        return delivery->rows.each->student;
    if (origin->sender) return origin->sender->student;
    return origin->download.system != NO_SYSTEM ? origin->download.owner : span_of("");
}

typedef struct {
    Span sender;
    Rank rank;
    int index;
} Ranked;

static int compare_ranked(const void *one, const void *other) {
    const Ranked *a = one, *b = other;
    const int order = span_compare(a->sender, b->sender);
    return order ? order : (int)b->rank - (int)a->rank;
}

/* For each file, the rank of the best that its sender sent. NULL on failure. */
static Rank *best_ranks(Work *work, const Deliveries *deliveries) {
    const size_t count = (size_t)deliveries->count;
    Ranked *sorted = work_alloc(work, count * sizeof *sorted);
    Rank *best = work_alloc(work, count * sizeof *best);
    if (!sorted || !best) return NULL;
    for (int i = 0; i < deliveries->count; i++)
        sorted[i] = (Ranked){sender_of(&deliveries->each[i]), rank_of(&deliveries->each[i]), i};
    qsort(sorted, count, sizeof *sorted, compare_ranked);

    for (size_t i = 0, first = 0; i < count; i++) {
        if (!span_equals(sorted[i].sender, sorted[first].sender)) first = i;
        best[sorted[i].index] = sorted[i].sender.size ? sorted[first].rank : WORK;
    }
    return best;
}

/* Work that cannot be read must not be lost. But a bad zip is its student's own, and is kept as it
 * is. */
static bool load(SourceFile *file) {
    Node *node = file->node;
    if (file->role != PROGRAM && node_load(node)) file->source = node->bytes;
    if (!node->fault) return true;

    file->source.size = (size_t)smaller((int64_t)node->bytes.size, most_bytes_of(""));
    if (!node->bytes.size || file->was_named) return work_fail(node_work(node), "%s", node->fault);
    tell_user("%s\n", node->fault);
    return true;
}

static void tell_why_not(const Delivery *delivery) {
    const SourceFile *file = delivery->file;
    if (file->role == PROGRAM)
        tell_passed_over(file->path, "its name tells no language");
    else if (file->role == PASSED_OVER && rank_of(delivery) != RECEIPT)
        tell_passed_over(file->path, file->reason);
}

/* As when a student sends again only the file that they have mended. */
static bool is_lone_helper(const SourceFile *file) {
    const Outline *outline = file->node->outline;
    return outline && outline->is_library && !outline->is_entry;
}

/* A file that is no program is mostly a README. But if its student sent nothing better, it is kept,
 * so that they do not get nothing unnoticed. For the same reason an empty folder is noted. Returns
 * how many are kept. */
static int sift(Work *work, Deliveries *deliveries) {
    const Rank *best = best_ranks(work, deliveries);
    int kept = 0, count = 0;
    for (int i = 0; i < deliveries->count && work_ok(work); i++) {
        Delivery delivery = deliveries->each[i];
        SourceFile *file = delivery.file;
        if (rank_of(&delivery) == best[i] && best[i] != NOT_A_FILE) {
            delivery.is_kept = load(file);
            kept += delivery.is_kept;
            delivery.is_noted = is_lone_helper(file);
        } else {
            tell_why_not(&delivery);
            delivery.is_noted =
                file->role != PART && (best[i] == NOT_A_FILE || might_be_work(file->node));
            if (!delivery.is_noted) continue;
        }
        deliveries->each[count++] = delivery;
    }
    deliveries->count = count;
    return kept;
}

static Delivery delivery_of(const Roster *roster, Map *map, SourceFile *file) {
    const char *name = file->node->kind == FOLDER_ENTRY && !file->was_named
                           ? path_join(node_work(file->node), file->name, "")
                           : file->name;
    return (Delivery){file, name, origin_of(roster, name), map_find(map, span_of(file->name))};
}

bool deliveries_find(Work *work, const Roster *roster, Map *map, const char *typed,
                     Deliveries *deliveries) {
    const char *path = path_from_user(work, typed);
    SourceFiles files = source_files_new(work);
    if (!source_files_add(&files, path)) return false;

    const int count = source_files_count(&files);
    *deliveries = (Deliveries){work_alloc(work, (size_t)count * sizeof(Delivery)), count,
                               count == 1 && source_files_at(&files, 0)->was_named};
    if (!deliveries->each) return false;
    for (int i = 0; i < count; i++)
        deliveries->each[i] = delivery_of(roster, map, source_files_at(&files, i));

    heed_own_folder(work, roster, path, deliveries);
    qsort(deliveries->each, (size_t)count, sizeof(Delivery), compare_names);
    if (!map_check_used(map) || !regroup_all(work, roster, deliveries) ||
        !source_files_sort_out(&files))
        return false;
    if (!sift(work, deliveries))
        work_fail(work, "there is no program in %s%s", text_shown(span_of(path)).text,
                  deliveries->is_one_file ? "; if it is an archive, unpack it first" : "");
    return work_ok(work);
}
