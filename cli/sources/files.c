#include "sources/files.h"

#include "core/base/text.h"
#include "sources/project.h"
#include "system/console.h"
#include "system/disk.h"
#include "system/normal_form.h"

void tell_passed_over(const char *path, const char *reason) {
    tell_user("passing over %s: %s\n", text_shown(span_of(path)).text, reason);
}

static bool add_named(SourceFiles *files, const char *path, Node *node) {
    const char *name = composed(files->each.work, path_name(path));
    const SourceFile file = {path, name, node, .was_named = true};
    return node && buffer_add(&files->each, &file, sizeof file);
}

/* A student's link could lead to anyone's file, so none is followed. */
static bool add_below(SourceFiles *files, Node *top) {
    Work *work = files->each.work;
    Buffer stack = buffer_new(work);
    for (buffer_add(&stack, &top, sizeof(Node *)); stack.size && work_ok(work);) {
        stack.size -= sizeof(Node *);
        Node *node = ((Node **)stack.data)[stack.size / sizeof(Node *)];
        if (node->kind == FOLDER_ENTRY || has_extension(node->name, "zip")) node_load(node);

        if (node->kind != FOLDER_ENTRY || node->fault || (!node_count(node) && node != top))
            buffer_add(&files->each, &(SourceFile){node->path, node_path_below(node, top), node},
                       sizeof(SourceFile));
        for (size_t i = node_count(node); i-- > 0;)
            buffer_add(&stack, &(Node *){node_at(node, i)}, sizeof(Node *));
    }
    buffer_free(&stack);
    return work_ok(work);
}

static bool add_node(SourceFiles *files, Node *node) {
    if (!node) return false;
    return node_load(node) && node->kind == FOLDER_ENTRY ? add_below(files, node)
                                                         : add_named(files, node->path, node);
}

/* The folder within which a named file's project lies: its own, or the one above its packages. */
static const char *top_of(Work *work, const char *real, const Outline *outline) {
    const char *top = path_folder(work, real);
    for (int i = 0; i < outline->package_depth && *path_folder(work, top); i++)
        top = path_folder(work, top);
    const bool is_inner = !strcmp(path_name(top), "src") ||
                          path_kind(path_join(work, top, "__init__.py")) == FILE_ENTRY;
    return is_inner && *path_folder(work, top) ? path_folder(work, top) : top;
}

/* The same file, but in a tree with its neighbours. Else the node that is given. */
static Node *among_neighbours(SourceFiles *files, Node *alone) {
    Work *work = files->each.work;
    const char *real = alone->language && outline_of(alone) ? real_path(work, alone->path) : NULL;
    if (!real) return alone;

    const char *top = top_of(work, real, alone->outline);
    if (!files->last_top || strcmp(files->last_top->path, top) != 0)
        files->last_top = node_new(work, NULL, top, FOLDER_ENTRY);
    const char *below = composed(work, real + strlen(top) + strlen("/"));
    Node *node = node_follow(files->last_top, span_of(below));
    return node && node->language == alone->language ? node : alone;
}

bool source_files_add(SourceFiles *files, const char *typed) {
    Work *work = files->each.work;
    const char *path = path_from_user(work, typed);
    const EntryKind kind = path_kind(path);
    if (kind == NO_ENTRY) fail_on_path(work, "read", path);
    if (kind == SPECIAL_ENTRY)
        work_fail(work, "cannot read %s: it is not a plain file", text_shown(span_of(path)).text);
    const char *fault = work_forgive(work) ? text_copy(work, span_of(work->error.text)).at : NULL;

    Node *node = node_new(work, NULL, path, fault ? FILE_ENTRY : kind);
    if (!node) return false;
    node->fault = fault;
    return node->language ? add_named(files, path, among_neighbours(files, node))
                          : add_node(files, node);
}

bool source_files_add_bytes(SourceFiles *files, const char *name, Span bytes) {
    Node *node = node_new(files->each.work, NULL, name, FILE_ENTRY);
    if (!node) return false;
    node->bytes = bytes;
    node->is_loaded = true;
    return add_node(files, node);
}
