/* From the path that `submit` is given to files, each with its sender and its rows of the map. */
#include <stdlib.h>

#include "commands/submit.h"
#include "core/base/text.h"
#include "system/disk.h"
#include "system/system.h"

typedef struct {
    const Roster *roster;
    Buffer found; /* an array of Piece */
} Gathering;

/* Adds a file, or all that is in a folder or a zip. Their names start with `prefix`. */
static void add_path(Gathering *gathering, const char *path, const char *prefix) {
    Work *work = gathering->found.work;
    SourceFiles files = source_files_new(work);
    source_files_add(&files, path);
    for (int i = 0; i < source_files_count(&files); i++) {
        const SourceFile *file = source_files_at(&files, i);
        const char *name =
            *prefix && !file->was_named ? path_join(work, prefix, file->name) : file->name;
        if (file->node->kind == FOLDER_ENTRY) name = path_join(work, name, "");
        const Piece piece = {file->node, file->path, name, span_of(file->name),
                             origin_of(gathering->roster, name)};
        buffer_add(&gathering->found, &piece, sizeof piece);
    }
    buffer_free(&files.each);
}

static Pieces pieces_of(const Gathering *gathering) {
    return (Pieces){gathering->found.data, COUNT_IN(&gathering->found, Piece)};
}

static bool name_several(Pieces pieces) {
    Named named = {NOBODY};
    for (const Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (piece->origin.sender) named = named_by_both(named, (Named){ONE, piece->origin.sender});
    return named.count == SEVERAL;
}

/* The files of one student's own folder are named as if the folder above it had been given. False
 * if it is no such folder. */
static bool claim_all(Gathering *gathering, const char *folder) {
    const Pieces pieces = pieces_of(gathering);
    if (name_several(pieces)) return false;
    for (Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        piece->name = path_join(gathering->found.work, folder, piece->name);
        piece->origin = origin_of(gathering->roster, piece->name);
    }
    return true;
}

static bool is_same_sender(const Origin *a, const Origin *b) {
    if (a->sender && b->sender) return span_equals(a->sender->student, b->sender->student);
    return a->download.system != NO_SYSTEM && b->download.system != NO_SYSTEM &&
           span_equals(a->download.owner, b->download.owner);
}

static void add_sent_with(Gathering *gathering, const char *folder, const char *name) {
    Work *work = gathering->found.work;
    const Origin origin = origin_of(gathering->roster, name);
    Buffer entries = buffer_new(work);
    folder_read(&entries, folder);
    for (size_t i = 0; i < COUNT_IN(&entries, Entry); i++) {
        const Entry *entry = (const Entry *)entries.data + i;
        const char *other = composed(work, path_name(entry->path));
        const Origin others = origin_of(gathering->roster, other);
        if ((entry->kind == FILE_ENTRY || entry->kind == FOLDER_ENTRY) && !is_foreign(other) &&
            strcmp(other, name) != 0 && is_same_sender(&origin, &others))
            add_path(gathering, entry->path, other);
    }
}

/* A file whose name tells nobody takes the parts that `judge` would show it, and they go where it
 * goes. */
static void add_project(Gathering *gathering) {
    const Piece entry = *pieces_of(gathering).each;
    Buffer nodes = buffer_new(gathering->found.work);
    project_find(entry.node, false, &nodes);
    for (size_t i = 0; i < COUNT_IN(&nodes, Node *); i++) {
        Node *node = ((Node **)nodes.data)[i];
        const char *name = node_path_below(node, entry.node->parent);
        const Origin origin = origin_of(gathering->roster, name);
        const Piece part = {node, node->path, name, entry.map_path, entry.origin};
        if (!origin.sender && origin.download.system == NO_SYSTEM)
            buffer_add(&gathering->found, &part, sizeof part);
    }
}

static void want_all(const Gathering *gathering) {
    const Pieces pieces = pieces_of(gathering);
    for (size_t i = 0; i < pieces.count; i++) pieces.each[i].is_wanted = true;
}

/* Replaces the one file that has been found by all of its folder, if that is its student's own. */
static bool add_own_folder(Gathering *gathering, const char *folder) {
    Gathering whole = {gathering->roster, buffer_new(gathering->found.work)};
    if (!is_own_folder(gathering->roster, path_name(folder))) return false;
    add_path(&whole, folder, "");
    if (!claim_all(&whole, path_name(folder))) return false;

    const Pieces pieces = pieces_of(&whole);
    for (Piece *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        piece->is_wanted = span_equals(piece->map_path, pieces_of(gathering).each->map_path);
    *gathering = whole;
    return true;
}

/* A file that is named alone stands for its hand-in, just as the folder would give that. Returns
 * whether it is such a file. */
static bool add_rest_of_hand_in(Gathering *gathering, const char *path) {
    Work *work = gathering->found.work;
    const char *name = composed(work, path_name(path)), *folder = path_folder(work, path);
    const Origin origin = origin_of(gathering->roster, name);
    const Piece *first = pieces_of(gathering).each;
    if (path_kind(path) == FOLDER_ENTRY || (first->node->parent && has_extension(name, "zip"))) {
        const bool is_own_zip = has_extension(name, "zip") && origin.sender;
        if (!(is_own_zip || is_own_folder(gathering->roster, name)) ||
            !claim_all(gathering, name) || !is_own_zip)
            return false;
        add_sent_with(gathering, folder, name);
    } else if (!add_own_folder(gathering, folder)) {
        if (first->node->language) add_project(gathering);
        add_sent_with(gathering, folder, name);
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    return compare_naturally(((const Piece *)a)->name, ((const Piece *)b)->name);
}

bool pieces_find(Work *work, const Roster *roster, Map *map, const char *typed, Pieces *pieces) {
    const char *path = path_from_user(work, typed);
    Gathering gathering = {roster, buffer_new(work)};
    add_path(&gathering, path, "");
    want_all(&gathering);
    const Pieces given = pieces_of(&gathering);
    if (given.count == 1 && given.each->node->fault && !given.each->node->parent)
        return work_fail(work, "%s", given.each->node->fault);

    const char *whole = given.count ? real_path(work, path) : NULL;
    const bool is_one_file = whole && add_rest_of_hand_in(&gathering, whole);
    *pieces = pieces_of(&gathering);
    pieces->is_one_file = is_one_file;
    if (pieces->count) qsort(pieces->each, pieces->count, sizeof(Piece), compare_names);
    for (Piece *piece = pieces->each; piece < pieces->each + pieces->count; piece++)
        piece->rows = map_find(map, piece->map_path);
    return work_ok(work) && map_check_used(map);
}
