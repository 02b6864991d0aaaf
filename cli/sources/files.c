#include "core/base/listing.h"
#include "core/base/text.h"
#include "sources/sources.h"
#include "system/disk.h"
#include "system/system.h"

void tell_passed_over(const Work *work, const char *path, const char *reason) {
    tell_user("%s\n", say(work, "passing over %s: %s", text_shown(span_of(path)).text,
                          in_words(work, reason))
                          .text);
}

static bool add_named(SourceFiles *files, const char *path, Node *node) {
    const char *name = composed(files->work, path_name(path));
    const SourceFile file = {path, name, node, .was_named = true};
    return ARRAY_ADD(files, file);
}

/* A student's link could lead to anyone's file, so none is followed. */
static bool add_below(SourceFiles *files, Node *top) {
    Work *work = files->work;
    Nodes stack = {.work = work};
    for (ARRAY_ADD(&stack, top); stack.count && work_ok(work);) {
        Node *node = stack.each[--stack.count];
        if (node->kind == FOLDER_ENTRY || node_is_source(node) || has_extension(node->name, "zip"))
            node_load(node);

        if (node->kind != FOLDER_ENTRY || node->fault || (!node->children.count && node != top))
            ARRAY_ADD(files, (SourceFile){node->path, node_path_below(node, top), node});
        for (int i = node->children.count; i-- > 0;) ARRAY_ADD(&stack, node->children.each[i]);
    }
    ARRAY_FREE(&stack);
    return work_ok(work);
}

static bool add_node(SourceFiles *files, Node *node) {
    return node_load(node) && node->kind == FOLDER_ENTRY ? add_below(files, node)
                                                         : add_named(files, node->path, node);
}

/* The folder within which a named file's project lies: its own, or the one above its packages or
 * above `src`. The text is empty unless it is Java. */
static const char *top_of(Work *work, const char *real, Span text) {
    const char *top = path_folder(work, real);
    const bool is_package = path_kind(path_join(work, top, "__init__.py")) == FILE_ENTRY;
    if (is_package && *path_folder(work, top)) return path_folder(work, top);
    for (Span package = java_package_of(work, text); package.size && *path_folder(work, top);) {
        text_take_piece(work, &package, ".");
        top = path_folder(work, top);
    }
    return !strcmp(path_name(top), "src") && *path_folder(work, top) ? path_folder(work, top) : top;
}

/* The same file, but in a tree with its neighbours. Else the node that is given. */
static Node *among_neighbours(SourceFiles *files, Node *alone) {
    Work *work = files->work;
    const char *real = node_load(alone) ? real_path(work, alone->path) : NULL;
    if (!real) return alone;

    const char *top = top_of(work, real, has_extension(real, "java") ? alone->bytes : span_of(""));
    if (!files->last_top || strcmp(files->last_top->path, top) != 0)
        files->last_top = node_new(work, NULL, top, FOLDER_ENTRY);
    const char *below = composed(work, real + strlen(top) + strlen("/"));
    Node *node = node_follow(files->last_top, span_of(below));
    return node && node->language == alone->language && node_load(node) ? node : alone;
}

bool source_files_add(SourceFiles *files, const char *typed) {
    Work *work = files->work;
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

static Node *node_in_memory(Work *work, const char *path, Span bytes) {
    Node *node = node_new(work, NULL, path, FILE_ENTRY);
    if (!node) return NULL;
    node->bytes = bytes;
    node->is_loaded = true;
    return node;
}

static void unpack_listing(Node *top) {
    Work *work = node_work(top);
    Nodes files = {.work = work};
    Span rest = top->bytes;
    for (Span name, bytes; listing_take(work, &rest, &name, &bytes);) {
        Node *file = node_in_memory(work, sound_name(work, name), bytes);
        if (file) ARRAY_ADD(&files, file);
    }
    if (rest.size)
        top->fault = in_words(work, "the listing of its files is damaged");
    else
        node_fill(top, &files);
    ARRAY_FREE(&files);
}

bool source_files_add_bytes(SourceFiles *files, const char *name, Span bytes) {
    Node *node = node_in_memory(files->work, name, bytes);
    if (node && is_listing(bytes)) unpack_listing(node);
    return node && add_node(files, node);
}
