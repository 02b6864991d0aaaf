/* From the path that `submit` is given to files, each with its sender and its rows of the map. */
#include <stdlib.h>

#include "commands/submit.h"
#include "core/base/text.h"
#include "system/disk.h"
#include "system/system.h"

typedef struct {
    const Roster *roster;
    Pieces found;
} Gathering;

/* Adds a file, or all that is in a folder or a zip. Their names start with `prefix`. */
static void add_path(Gathering *gathering, const char *path, const char *prefix) {
    Work *work = gathering->found.work;
    SourceFiles files = {.work = work};
    source_files_add(&files, path);
    FOR_EACH (const SourceFile, file, &files) {
        const char *name =
            *prefix && !file->was_named ? path_join(work, prefix, file->name) : file->name;
        if (file->node->kind == FOLDER_ENTRY) name = path_join(work, name, "");
        const Piece piece = {file->node, file->path, name, span_of(file->name),
                             origin_of(gathering->roster, name)};
        ARRAY_ADD(&gathering->found, piece);
    }
    ARRAY_FREE(&files);
}

static bool name_several(const Pieces *pieces) {
    Named named = {NOBODY};
    FOR_EACH (const Piece, piece, pieces)
        if (piece->origin.sender) named = named_by_both(named, (Named){ONE, piece->origin.sender});
    return named.count == SEVERAL;
}

/* The files of one student's own folder are named as if the folder above it had been given. False
 * if it is no such folder. */
static bool claim_all(Gathering *gathering, const char *folder) {
    if (name_several(&gathering->found)) return false;
    FOR_EACH (Piece, piece, &gathering->found) {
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
    Entries entries = {.work = work};
    folder_read(&entries, folder);
    FOR_EACH (const Entry, entry, &entries) {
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
    const Piece entry = *gathering->found.each;
    Nodes nodes = {.work = gathering->found.work};
    project_find(entry.node, false, &nodes);
    for (int i = 0; i < nodes.count; i++) {
        Node *node = nodes.each[i];
        const char *name = node_path_below(node, entry.node->parent);
        const Origin origin = origin_of(gathering->roster, name);
        const Piece part = {node, node->path, name, entry.map_path, entry.origin};
        if (!origin.sender && origin.download.system == NO_SYSTEM)
            ARRAY_ADD(&gathering->found, part);
    }
}

/* Replaces the one file that has been found by all of its folder, if that is its student's own. */
static bool add_own_folder(Gathering *gathering, const char *folder) {
    Gathering whole = {gathering->roster, {.work = gathering->found.work}};
    if (!is_own_folder(gathering->roster, path_name(folder))) return false;
    add_path(&whole, folder, "");
    if (!claim_all(&whole, path_name(folder))) return false;

    FOR_EACH (Piece, piece, &whole.found)
        piece->is_wanted = span_equals(piece->map_path, gathering->found.each->map_path);
    *gathering = whole;
    return true;
}

/* A file that is named alone stands for its hand-in, just as the folder would give that. Returns
 * whether it is such a file. */
static bool add_rest_of_hand_in(Gathering *gathering, const char *path) {
    Work *work = gathering->found.work;
    const char *name = composed(work, path_name(path)), *folder = path_folder(work, path);
    const Origin origin = origin_of(gathering->roster, name);
    const Piece *first = gathering->found.each;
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
    Gathering gathering = {roster, {.work = work}};
    add_path(&gathering, path, "");
    FOR_EACH (Piece, piece, &gathering.found) piece->is_wanted = true;
    const Pieces given = gathering.found;
    if (given.count == 1 && given.each->node->fault && !given.each->node->parent)
        return work_fail(work, "%s", given.each->node->fault);

    const char *whole = given.count ? real_path(work, path) : NULL;
    const bool is_one_file = whole && add_rest_of_hand_in(&gathering, whole);
    *pieces = gathering.found;
    pieces->is_one_file = is_one_file;
    ARRAY_SORT(pieces, compare_names);
    FOR_EACH (Piece, piece, pieces) piece->rows = map_find(map, piece->map_path);
    return work_ok(work) && map_check_used(map);
}
