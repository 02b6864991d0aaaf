#include "commands/deliveries.h"

#include "core/base/text.h"
#include "system/disk.h"

static bool have_one_sender(const Origin *a, const Origin *b) {
    if (a->sender && b->sender) return span_equals(a->sender->student, b->sender->student);
    return a->is_download && b->is_download && span_equals(a->download.owner, b->download.owner);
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

/* The files of one student's own folder are named as if the folder above it had been given. */
static void heed_own_folder(Work *work, const Senders *senders, const char *path,
                            Deliveries *deliveries) {
    const char *whole = real_path(work, path);
    if (!whole) return;
    const char *folder = path_name(deliveries->is_one_file ? path_folder(work, whole) : whole);
    if (!is_own_folder(senders, folder) || name_several(deliveries)) return;

    for (Delivery *each = deliveries->each; each < deliveries->each + deliveries->count; each++) {
        each->name = path_join(work, folder, each->name);
        each->origin = origin_of(senders, each->name);
    }
}

typedef enum { RECEIPT, OTHER_FILE, PROGRAM } Rank;

static Rank rank_of(const Delivery *delivery) {
    if (delivery->file->language) return PROGRAM;
    return delivery->origin.is_download && delivery->origin.download.is_receipt ? RECEIPT
                                                                                : OTHER_FILE;
}

/* A file in no language is mostly a README. But if its student sent nothing better, it is kept, so
 * that they do not get nothing unnoticed. */
static bool is_worth_keeping(const Deliveries *all, const Delivery *delivery) {
    if (rank_of(delivery) == PROGRAM) return true;
    if (!delivery->origin.sender && !delivery->origin.is_download) return false;
    for (const Delivery *other = all->each; other < all->each + all->count; other++)
        if (rank_of(other) > rank_of(delivery) &&
            have_one_sender(&other->origin, &delivery->origin))
            return false;
    return true;
}

static bool keep_the_worthy(Work *work, Deliveries *deliveries) {
    const Deliveries all = *deliveries;
    Buffer kept = buffer_new(work);
    for (const Delivery *each = all.each; each < all.each + all.count; each++) {
        if (is_worth_keeping(&all, each))
            buffer_add(&kept, each, sizeof *each);
        else if (rank_of(each) != RECEIPT)
            tell_passed_over(each->file->path, "its name tells no language");
    }
    *deliveries = (Deliveries){kept.data, (int)(kept.size / sizeof(Delivery)), all.is_one_file};
    return work_ok(work);
}

bool deliveries_find(Call *call, const char *typed, Deliveries *deliveries) {
    Work *work = &call->work;
    const char *path = path_from_user(work, typed);
    Buffer list = buffer_new(work);
    Senders senders;
    if (!source_files_add(&list, path, true) || !senders_read(call, &senders)) return false;

    const SourceFile *files = list.data;
    const int count = (int)(list.size / sizeof *files);
    *deliveries = (Deliveries){work_alloc(work, (size_t)count * sizeof(Delivery)), count,
                               path_kind(path) == FILE_ENTRY};
    if (!deliveries->each) return false;
    for (int i = 0; i < count; i++)
        deliveries->each[i] =
            (Delivery){&files[i], files[i].name, origin_of(&senders, files[i].name)};

    heed_own_folder(work, &senders, path, deliveries);
    return keep_the_worthy(work, deliveries) &&
           (deliveries->count ||
            work_fail(work, "there is no program in %s%s", text_shown(span_of(path)).text,
                      deliveries->is_one_file ? "; if it is an archive, unpack it first" : ""));
}
