#include <stdlib.h>

#include "core/base/text.h"
#include "runner/language.h"
#include "sources/sources.h"
#include "system/disk.h"
#include "system/system.h"

Node *node_new(Work *work, Node *parent, const char *path, EntryKind kind) {
    Node *node = work_alloc(work, sizeof *node);
    if (!node) return NULL;
    *node = (Node){parent,
                   path,
                   composed(work, path_name(path)),
                   kind,
                   .bytes = span_of(""),
                   .children.work = work};
    if (kind == FILE_ENTRY) node->language = language_of_file(node->name);
    return node;
}

int64_t most_bytes_of(const char *name) {
    enum { MOST_ZIP_BYTES = 512 << 20 };
    if (has_extension(name, "zip")) return MOST_ZIP_BYTES + 1;
    return (has_extension(name, "ipynb") ? MOST_NOTEBOOK_BYTES : MOST_SOURCE_BYTES) + 1;
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(Node *const *)a)->name, (*(Node *const *)b)->name);
}

/* For a folder whose children have all been added. */
static void settle(Node *folder) {
    folder->is_loaded = true;
    ARRAY_SORT(&folder->children, compare_names);
    node_drop_foreign(folder);
}

static void list_folder(Node *folder) {
    Work *work = node_work(folder);
    Entries found = {.work = work};
    if (!folder_read(&found, folder->path)) fail_on_path(work, "read", folder->path);

    FOR_EACH (const Entry, entry, &found) {
        Node *child = node_new(work, folder, entry->path, entry->kind);
        if (child) ARRAY_ADD(&folder->children, child);
    }
    ARRAY_FREE(&found);
    settle(folder);
}

bool node_load(Node *node) {
    Work *work = node_work(node);
    if (node->fault || !work_ok(work)) return false;
    if (!node->is_loaded && node->kind == FOLDER_ENTRY) list_folder(node);
    if (!node->is_loaded && node->kind == FILE_ENTRY)
        file_read(work, node->path, most_bytes_of(node->name), &node->bytes);
    node->is_loaded = true;

    if (work_ok(work) && node->kind == FILE_ENTRY && has_extension(node->name, "zip"))
        zip_unpack(node);
    if (work_forgive(work)) node->fault = text_copy(work, span_of(work->error.text)).at;

    /* What is wrong with a notebook is told when it is compiled. */
    if (has_extension(node->name, "ipynb") && !notebook_to_program(work, &node->bytes))
        work_forgive(work);
    return !node->fault && work_ok(work);
}

Node *node_follow(Node *node, Span path) {
    while (node && path.size && work_ok(node_work(node))) {
        const Span part = text_take_piece(node_work(node), &path, "/");
        if (!node_load(node) || !node->children.count) return NULL;
        const Node key = {.name = text_copy(node_work(node), part).at}, *wanted = &key;
        Node **found = bsearch(&wanted, node->children.each, node->children.count, sizeof(Node *),
                               compare_names);
        node = found ? *found : NULL;
    }
    return node;
}

const char *node_path_below(const Node *node, const Node *top) {
    const char *path = node->name;
    for (const Node *folder = node->parent; folder && folder != top; folder = folder->parent)
        path = path_join(node_work(node), folder->name, path);
    return path;
}

/* Folders in memory ---------------------------------------------------------------------------- */

static int compare_paths(const void *a, const void *b) {
    return strcmp((*(Node *const *)a)->path, (*(Node *const *)b)->path);
}

static void adopt(Node *folder, Node *child, Span name) {
    Work *work = node_work(folder);
    child->parent = folder;
    child->path = path_join(work, folder->path, text_copy(work, name).at);
    child->name = path_name(child->path);
    ARRAY_ADD(&folder->children, child);
}

/* The files come in the order of their paths, so any folder of this one's is its parent's last
 * child. `folders` gets each that is made. */
static void place(Node *top, Node *file, Nodes *folders) {
    Work *work = node_work(top);
    Node *folder = top;
    Span rest = span_of(file->path);
    for (Span part = text_take_piece(work, &rest, "/"); rest.size && work_ok(work);
         part = text_take_piece(work, &rest, "/")) {
        Node *last =
            folder->children.count ? folder->children.each[folder->children.count - 1] : NULL;
        if (!last || last->kind != FOLDER_ENTRY || !span_equals(span_of(last->name), part)) {
            if (!(last = node_new(work, NULL, "", FOLDER_ENTRY))) return;
            adopt(folder, last, part);
            ARRAY_ADD(folders, last);
        }
        folder = last;
    }
    adopt(folder, file, span_of(file->name));
}

void node_fill(Node *top, Nodes *files) {
    ARRAY_SORT(files, compare_paths);

    Nodes folders = {.work = files->work};
    ARRAY_ADD(&folders, top);
    top->kind = FOLDER_ENTRY;
    top->language = NULL;
    for (int i = 0; i < files->count; i++) place(top, files->each[i], &folders);
    for (int i = 0; i < folders.count; i++) settle(folders.each[i]);
    ARRAY_FREE(&folders);
}
