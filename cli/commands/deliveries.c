#include "commands/deliveries.h"

#include <stdlib.h>

#include "commands/regrouping.h"
#include "core/base/text.h"
#include "sources/natural_order.h"
#include "system/console.h"
#include "system/disk.h"

static bool have_one_sender(const Origin *a, const Origin *b) {
    if (a->sender && b->sender) return span_equals(a->sender->student, b->sender->student);
    return a->download.system && b->download.system &&
           span_equals(a->download.owner, b->download.owner);
}

static bool name_several(const Deliveries *deliveries) {
    const Origin *first = NULL;
    for (int i = 0; i < deliveries->count; i++) {
        const Origin *origin = &deliveries->each[i].origin;
        if (!origin->sender) continue;
        if (first && !have_one_sender(first, origin)) return true;
        first = origin;
    }
    return false;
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

typedef enum { NOT_A_FILE, RECEIPT, CLUTTER, OTHER_FILE, WORK } Rank;

static Rank rank_of(const Delivery *delivery) {
    const SourceFile *file = delivery->file;
    if (file->role == PART || file->node->kind != FILE_ENTRY) return NOT_A_FILE;
    if (file->role == UNREADABLE || (file->role == PROGRAM && file->node->language)) return WORK;
    if (download_is_receipt(&delivery->origin.download)) return RECEIPT;
    return file->role == UNREMARKABLE ? CLUTTER : OTHER_FILE;
}

/* A file that is no program is mostly a README. But if its student sent nothing better, it is kept,
 * so that they do not get nothing unnoticed. */
static bool is_worth_keeping(const Deliveries *all, const Delivery *delivery) {
    if (rank_of(delivery) == WORK) return true;
    if (rank_of(delivery) == NOT_A_FILE) return false;
    if (!delivery->origin.sender && !delivery->origin.download.system) return false;
    for (const Delivery *other = all->each; other < all->each + all->count; other++)
        if (rank_of(other) > rank_of(delivery) &&
            have_one_sender(&other->origin, &delivery->origin))
            return false;
    return true;
}

/* Work that cannot be read must not be lost. But a bad zip is its student's own, and is kept as it
 * is. */
static bool load(const Delivery *delivery) {
    Node *node = delivery->file->node;
    if (delivery->file->role != PROGRAM && node_load(node)) delivery->file->source = node->bytes;
    if (!node->fault) return true;

    delivery->file->source.size = (size_t)smaller((int64_t)node->bytes.size, most_bytes_of(""));
    return (node->bytes.size && !delivery->file->was_named) ||
           work_fail(node_work(node), "%s", node->fault);
}

static bool keep_the_worthy(Work *work, Deliveries *deliveries) {
    const Deliveries all = *deliveries;
    Buffer kept = buffer_new(work);
    for (const Delivery *each = all.each; each < all.each + all.count && work_ok(work); each++) {
        const SourceFile *file = each->file;
        if (file->role == UNREADABLE && load(each)) tell_user("%s\n", file->node->fault);
        if (is_worth_keeping(&all, each) && load(each))
            buffer_add(&kept, each, sizeof *each);
        else if (file->role == PROGRAM)
            tell_passed_over(file->path, "its name tells no language");
        else if (file->role == PASSED_OVER && rank_of(each) != RECEIPT)
            tell_passed_over(file->path, file->reason);
    }
    *deliveries = (Deliveries){kept.data, (int)(kept.size / sizeof(Delivery)), all.is_one_file};
    return work_ok(work);
}

bool deliveries_find(Call *call, const char *typed, Deliveries *deliveries) {
    Work *work = &call->work;
    const char *path = path_from_user(work, typed);
    SourceFiles files = source_files_new(work);
    Roster roster;
    if (!source_files_add(&files, path) || !roster_read(call, &roster)) return false;

    const int count = source_files_count(&files);
    *deliveries = (Deliveries){work_alloc(work, (size_t)count * sizeof(Delivery)), count,
                               count == 1 && source_files_at(&files, 0)->was_named};
    if (!deliveries->each) return false;
    for (int i = 0; i < count; i++) {
        SourceFile *file = source_files_at(&files, i);
        deliveries->each[i] = (Delivery){file, file->name, origin_of(&roster, file->name)};
    }

    heed_own_folder(work, &roster, path, deliveries);
    qsort(deliveries->each, (size_t)count, sizeof(Delivery), compare_names);
    return regroup_all(work, &roster, deliveries) && source_files_sort_out(&files) &&
           keep_the_worthy(work, deliveries) &&
           (deliveries->count ||
            work_fail(work, "there is no program in %s%s", text_shown(span_of(path)).text,
                      deliveries->is_one_file ? "; if it is an archive, unpack it first" : ""));
}
