#include "sources/tree.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "runner/habits.h"
#include "runner/notebook.h"
#include "sources/clutter.h"
#include "sources/zip.h"
#include "system/disk.h"
#include "system/normal_form.h"

Node *node_new(Work *work, Node *parent, const char *path, EntryKind kind) {
    Node *node = work_alloc(work, sizeof *node);
    if (!node) return NULL;
    const char *name = composed(work, path_name(path));
    *node = (Node){parent,
                   path,
                   name,
                   kind,
                   kind == FILE_ENTRY ? language_of_file(name) : NULL,
                   .bytes = span_of(""),
                   .children = buffer_new(work)};
    return node;
}

int64_t most_bytes_of(const char *name) {
    if (has_extension(name, "zip")) return MOST_UNPACKED_BYTES + 1;
    return (has_extension(name, "ipynb") ? MOST_NOTEBOOK_BYTES : MOST_SOURCE_BYTES) + 1;
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(Node *const *)a)->name, (*(Node *const *)b)->name);
}

void node_settle(Node *folder) {
    folder->is_loaded = true;
    if (node_count(folder))
        qsort(folder->children.data, node_count(folder), sizeof(Node *), compare_names);
    drop_clutter(folder);
}

static void list_folder(Node *folder) {
    Work *work = node_work(folder);
    Buffer found = buffer_new(work);
    if (!folder_read(&found, folder->path)) fail_on_path(work, "read", folder->path);

    const Entry *entries = found.data;
    for (size_t i = 0; i < found.size / sizeof *entries && work_ok(work); i++) {
        const Node *child = node_new(work, folder, entries[i].path, entries[i].kind);
        if (child) buffer_add(&folder->children, &child, sizeof(Node *));
    }
    buffer_free(&found);
    node_settle(folder);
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
    return !node->fault && work_ok(work);
}

Node *node_child(Node *folder, Span name) {
    if (!folder || folder->kind != FOLDER_ENTRY || !node_load(folder)) return NULL;
    for (size_t low = 0, high = node_count(folder); low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = span_compare(name, span_of(node_at(folder, middle)->name));
        if (order == 0) return node_at(folder, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *node_path_below(const Node *node, const Node *top) {
    const char *path = node->name;
    for (const Node *folder = node->parent; folder && folder != top; folder = folder->parent)
        path = path_join(node_work(node), folder->name, path);
    return path;
}

Node *node_follow(Node *folder, Span path) {
    Node *node = span_starts(path, "/") ? NULL : folder;
    while (node && path.size && work_ok(node_work(folder))) {
        const Span part = text_take_piece(node_work(folder), &path, "/");
        if (span_is(part, ".."))
            node = node->parent;
        else if (part.size && !span_is(part, "."))
            node = node_child(node, part);
    }
    return node;
}
