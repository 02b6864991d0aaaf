#include "commands/regrouping.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "runner/listing.h"
#include "sources/clutter.h"
#include "sources/natural_order.h"
#include "sources/project.h"

/* Files are one program only if one student sent them at one time. */
static void mark_owner(Node *file, const Origin *origin) {
    const Download *download = &origin->download;
    if (!origin->sender && download->system == NO_SYSTEM) return;
    Message owner = message_format(
        "%.*s", SPAN_ARGUMENTS(origin->sender ? origin->sender->student : download->owner));
    if (download->system != NO_SYSTEM)
        owner = message_format("%s/%.*s/%.*s", owner.text, SPAN_ARGUMENTS(download->number),
                               SPAN_ARGUMENTS(download->time));
    file->owner = text_copy(node_work(file), span_of(owner.text)).at;
}

typedef struct {
    Node *node, *old_folder;
    const char *name; /* its student's */
} Renamed;

static bool was_renamed(const Received *received) {
    const Download *download = &received->origin.download;
    return download->system != NO_SYSTEM && download->rest.size &&
           !span_holds(download->rest, "/") && !download_is_receipt(download) &&
           received->node->parent && received->node->kind == FILE_ENTRY;
}

static int compare_hand_ins(const Renamed *a, const Renamed *b) {
    const int order = strcmp(a->old_folder->path, b->old_folder->path);
    return order ? order : strcmp(a->node->owner, b->node->owner);
}

/* Of files with one name, the newest comes last. */
static int compare_files(const void *one, const void *other) {
    const Renamed *a = one, *b = other;
    int order = compare_hand_ins(a, b);
    if (!order) order = strcmp(a->name, b->name);
    return order ? order : compare_naturally(a->node->path, b->node->path);
}

/* A name that is uploaded again gets a -1, a (1) or a " (1)". */
static Span without_copy_number(Span stem) {
    enum { MOST_DIGITS = 3 };
    const bool is_bracketed = stem.size && span_end(stem)[-1] == ')';
    const char *end = span_end(stem) - is_bracketed, *start = end;
    while (start > stem.at && end - start < MOST_DIGITS && is_digit(start[-1])) start--;
    if (start == end || start - stem.at < 2 || start[-1] != (is_bracketed ? '(' : '-')) return stem;
    return span_between(stem.at, start - (is_bracketed && start[-2] == ' ' ? 2 : 1));
}

static bool is_mentioned(Span stem, const Renamed *files, size_t count) {
    const Message word = message_format("%.*s", SPAN_ARGUMENTS(stem));
    for (size_t i = 0; i < count && count <= MOST_PROJECT_FILES; i++)
        if (reader_of(files[i].node) && node_load(files[i].node) &&
            span_holds(files[i].node->bytes, word.text))
            return true;
    return false;
}

/* The number is the student's own if their code uses it, as in #include "part-2.h". */
static void drop_copy_number(Renamed *file, const Renamed *files, size_t count) {
    const Span whole = stem_of(file->name);
    Span stem = whole;
    while (without_copy_number(stem).size < stem.size && !is_mentioned(stem, files, count))
        stem = without_copy_number(stem);
    const Message name = message_format("%.*s%s", SPAN_ARGUMENTS(stem), span_end(whole));
    file->name = text_copy(node_work(file->node), span_of(name.text)).at;
}

/* An older file of the same name may use the others, but none can use it. */
static void make_folder(Work *work, Renamed *files, size_t count) {
    for (size_t i = 0; i < count; i++) drop_copy_number(&files[i], files, count);
    qsort(files, count, sizeof *files, compare_files);

    Node *folder = node_new(work, NULL, files->old_folder->path, FOLDER_ENTRY);
    for (size_t i = 0; folder && i < count; i++) {
        Node *node = files[i].node;
        node->parent = folder;
        node->name = files[i].name;
        if (is_foreign(node->name)) node->language = NULL;
        if (i + 1 == count || strcmp(node->name, files[i + 1].name) != 0)
            buffer_add(&folder->children, &node, sizeof(Node *));
    }
    if (folder) node_settle(folder);
}

static void forget_moved(Node *folder) {
    size_t kept = 0;
    for (size_t i = 0; i < node_count(folder); i++)
        if (node_at(folder, i)->parent == folder)
            ((Node **)folder->children.data)[kept++] = node_at(folder, i);
    folder->children.size = kept * sizeof(Node *);
}

bool regroup(Work *work, const Received *each, size_t count) {
    Renamed *files = work_alloc(work, count * sizeof *files), *end = files;
    for (size_t i = 0; i < count && work_ok(work); i++) {
        Node *node = each[i].node;
        mark_owner(node, &each[i].origin);
        if (was_renamed(&each[i]))
            *end++ = (Renamed){node, node->parent, each[i].origin.download.rest.at};
    }
    if (!work_ok(work)) return false;

    qsort(files, (size_t)(end - files), sizeof *files, compare_files);
    for (Renamed *first = files, *next = first; first < end && work_ok(work); first = next) {
        while (next < end && !compare_hand_ins(first, next)) next++;
        make_folder(work, first, (size_t)(next - first));
        if (next == end || next->old_folder != first->old_folder) forget_moved(first->old_folder);
    }
    return work_ok(work);
}
